"""From the writer's answers to a decision. What could mean two things is refused, to be asked again."""

import re
from typing import NamedTuple

from prosecheck.core.errors import InputError, ProseError
from prosecheck.core.safe_text import one_line
from prosecheck.files.json_file import parse_json
from prosecheck.judge.decisions.items import GROUPS, POLISH, REBUILD, Item, recommended, to_decide
from prosecheck.judge.decisions.question import HEADERS, ROUTE, questions

_ID = r"[BF][0-9]{1,7}"
_CLAUSE_END = re.compile(rf"[;\n]|(?:,|(?<=[.!]))\s+(?={_ID}\s*:)", re.IGNORECASE)
_CHANGE = re.compile(rf"({_ID})\s*:(.*)", re.IGNORECASE | re.DOTALL)
_TOKEN = re.compile(
    rf"\b{_ID}(?:(?:\s*[-–]\s*|\s+(?:to|through)\s+)[BF]?[0-9]{{1,7}})?\b|\w+|\S", re.IGNORECASE
)
_YES = frozenset("yes y ok okay accept approve apply".split())
_NO = frozenset("no n not skip reject without minus".split())
_ALL = {
    "all": "all",
    "everything": "all",
    "both": "all",
    "none": "none",
    "nothing": "none",
    "neither": "none",
}
_FILLER = frozenset("the ones only just of them these please and plus also for . & + ( )".split())
_ROUTES = {
    POLISH: re.compile(r"(?:a |the )?(?:light )?polish"),
    REBUILD: re.compile(r"(?:a |the )?(?:carpenter(?: rebuild)?|rebuild)"),
}


class Decision(NamedTuple):
    """`modified` holds the writer's own words for an item, which is then among the accepted."""

    accepted: frozenset[str]
    modified: dict[str, str]
    route: str | None = None
    by_name: frozenset[str] = frozenset()


class Unclear(ProseError):
    def __init__(self, answer: str, why: str) -> None:
        super().__init__(
            f'The answer "{one_line(answer, 120)}" is unclear: {why}. Ask again; nothing was written.'
        )
        self.why = why


class _Reading:
    """An id that is named in any answer outranks an "all" or a "none"."""

    def __init__(self, items: list[Item]) -> None:
        self.ids = {item.id for item in items}
        self.advised = recommended(items)
        self.named: dict[str, bool] = {}
        self.modified: dict[str, str] = {}
        self.swept: set[str] = set()
        self._open: list[tuple[str, list[str]]] = []

    def read(self, answer: str, scope: list[str]) -> None:
        self._answer, self._sweep, self._has_list = answer, "", False
        clauses = [clause.strip() for clause in _CLAUSE_END.split(answer) if clause.strip()]
        if not clauses:
            raise Unclear(answer, "it is empty")
        for clause in clauses:
            if change := _CHANGE.fullmatch(clause):
                self._change(change[1].upper(), change[2].strip())
            else:
                self._select(clause, scope)
        if self._sweep == "all":
            self.swept.update(scope)
        elif self._sweep == "recommended":
            self.swept.update(self.advised.intersection(scope))
        elif not self._sweep and not self._has_list:
            self._open.append((answer, scope))

    def decision(self, route: str | None = None) -> Decision:
        for answer, scope in self._open:
            if unsaid := [id for id in scope if id not in self.named]:
                raise Unclear(answer, f'it says nothing of {", ".join(unsaid[:5])}; add "all" or "none"')
        by_name = frozenset(id for id, is_wanted in self.named.items() if is_wanted)
        return Decision(by_name | (self.swept - set(self.named)), self.modified, route, by_name)

    def _name(self, id: str, is_wanted: bool) -> None:
        if id not in self.ids:
            raise Unclear(self._answer, f"the report has no bracket or finding {id}")
        if self.named.setdefault(id, is_wanted) != is_wanted:
            raise Unclear(self._answer, f"{id} is both accepted and rejected")

    def _change(self, id: str, words: str) -> None:
        word = words.lower().rstrip(".!")
        if not word or id in self.modified:
            raise Unclear(self._answer, f"{id} needs one instruction after its colon")
        if others := self.ids.intersection(re.findall(rf"\b{_ID}\b", words.upper())) - {id}:
            raise Unclear(self._answer, f"the words for {id} also name {min(others)}; part them with ;")
        self._name(id, word not in _NO)
        if word not in _YES | _NO:
            self.modified[id] = words

    def _select(self, clause: str, scope: list[str]) -> None:
        tokens = [token.lower() for token in _TOKEN.findall(clause)]
        is_wanted, is_pending, after_comma, is_excepting = True, False, False, False
        verb, sweep, named = "", "", 0
        for token in tokens:
            if re.match(rf"{_ID}\b", token, re.IGNORECASE):
                if after_comma and not is_wanted and not is_excepting and not is_pending and self._has_list:
                    raise Unclear(self._answer, f"{token.upper()} may be accepted or rejected")
                if (
                    is_wanted
                    and sweep in ("all", "none")
                    and not is_excepting
                    and (sweep == "none" or not verb)
                ):
                    raise Unclear(self._answer, f'it has both "{sweep}" and {token.upper()}')
                for id in self._expand(token.upper()):
                    self._name(id, is_wanted)
                self._has_list |= is_wanted and not set(scope).isdisjoint(self._expand(token.upper()))
                named, is_pending, after_comma = named + 1, False, False
            elif token in _ALL or token == "recommended":
                said = _ALL.get(token, token)
                if not is_wanted and (said != "all" or verb not in ("reject", "skip") or named):
                    raise Unclear(self._answer, f'"{token}" follows a no')
                sweep = self._set_sweep(said if is_wanted else "none", sweep)
                is_wanted, is_pending, verb = True, False, ""
            elif token in ("but", "except"):
                if is_excepting:
                    raise Unclear(self._answer, "it makes an exception to an exception")
                is_wanted, is_pending, is_excepting = (sweep or self._sweep) == "none", True, True
            elif token in _YES or token in _NO:
                if is_pending and (verb or (token in _YES and not is_wanted)):
                    raise Unclear(self._answer, f'"{token}" could go either way there')
                is_wanted, is_pending, verb = token in _YES, True, token
            elif token == ",":
                after_comma = True
            elif token in ("plus", "also") and not is_wanted and not is_pending:
                raise Unclear(self._answer, f'"{token}" could go either way there')
            elif token not in _FILLER:
                raise Unclear(self._answer, f'"{one_line(token, 30)}" is neither an id nor all, none or but')
        if is_pending and verb and not (named or sweep or is_excepting) and len(scope) == 1:
            self._name(scope[0], is_wanted)
        elif is_pending or not (named or sweep):
            raise Unclear(self._answer, "it doesn't say which items it means")

    def _set_sweep(self, said: str, in_clause: str) -> str:
        if self._sweep not in ("", said) and (in_clause, said) != ("all", "recommended"):
            raise Unclear(self._answer, f'it has both "{self._sweep}" and "{said}"')
        self._sweep = said
        return said

    def _expand(self, token: str) -> list[str]:
        numbers = [int(number) for number in re.findall(r"\d+", token)]
        ids = [f"{token[0]}{number}" for number in numbers]
        if len(ids) == 1 or not self.ids.issuperset(ids):
            return ids
        if numbers[0] > numbers[1] or (re.search(r"[BF](?=\d+$)", token[1:]) and token.count(token[0]) < 2):
            raise Unclear(self._answer, f"{token} is not a range")
        return [id for n in range(numbers[0], numbers[1] + 1) if (id := f"{token[0]}{n}") in self.ids]


def read_accept(text: str, items: list[Item]) -> Decision:
    """One answer that covers every group."""
    if re.fullmatch(r"[BEF0-9, ]+", text):  # A program may list the edits too, which always go in.
        text = ",".join(id for id in text.replace(",", " ").split() if id[0] != "E") or "none"
    reading = _Reading(items)
    reading.read(text, [item.id for item in items if not item.structural])
    return reading.decision()


def read_answers(path: str, text: str, items: list[Item], route: str) -> Decision:
    """A JSON object from each question, or its header, to the answer as the tool returned it."""
    given = parse_json(path, text)
    if not isinstance(given, dict) or not all(isinstance(answer, str) for answer in given.values()):
        raise InputError(path, 'must be a JSON object such as {"Brackets": "All", "Route": "Light polish"}')
    given = {key.strip().lower(): answer for key, answer in given.items()}
    answers = {}
    for group, question in questions(items, route, "").items():
        answers[group] = given.get(HEADERS[group].lower()) or given.get(question["question"].lower()) or ""
        if not answers[group].strip():
            raise InputError(path, f"has no answer to the question headed {HEADERS[group]}. Ask again")
    reading = _Reading(items)
    for group in GROUPS:
        if group in answers:
            reading.read(answers[group], [item.id for item in to_decide(items, group)])
    decision = reading.decision(_route(answers[ROUTE]))
    return decision._replace(by_name=decision.accepted)


def _route(answer: str) -> str:
    said = " ".join(answer.lower().split()).replace("(recommended)", "").replace("please", "").strip(" ,.!\n")
    for route, pattern in _ROUTES.items():
        if pattern.fullmatch(said):
            return route
    raise Unclear(answer, "it is neither the light polish nor the Carpenter rebuild")
