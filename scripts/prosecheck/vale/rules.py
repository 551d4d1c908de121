"""From an `existence` or `substitution` rule of Vale's to the data of one of our rule files."""

import re
from typing import Any, NamedTuple

import regex

from prosecheck.catalog.compiler import fault_in
from prosecheck.config.model import REMOVE

SEVERITIES = {"suggestion": "low", "warning": "medium", "error": "high"}
_WHERE = {"text": "anywhere", "sentence": "anywhere", "paragraph": "running", "heading": "heading"}
_READ_KEYS = (
    "extends message level scope description link action vocab ignorecase nonword "
    "exceptions tokens raw append swap capitalize"
).split()
_PLAIN_WORDS = re.compile(r"[A-Za-z]+(?:[ '-][A-Za-z]+)*")


class NotTaken(Exception):
    """Holds the reason."""


class Converted(NamedTuple):
    data: dict[str, Any]
    left_out: list[str]  # Single entries, each with its reason.


def convert(name: str, rule: dict[str, Any]) -> Converted:
    """Every scalar in `rule` is text."""
    kind, message = rule.get("extends"), rule.get("message")
    if not isinstance(kind, str) or not isinstance(message, str):
        raise NotTaken("it lacks `extends` or `message`")
    if kind not in ("existence", "substitution"):
        raise NotTaken(f"it extends {kind}, and only existence and substitution can be taken over")
    if "pos" in rule:
        raise NotTaken("it depends on parts of speech")
    scope = ", ".join(_texts(rule, "scope")) or "text"
    if scope not in _WHERE:
        raise NotTaken(f"prose has no match for its scope, {scope}")
    if (level := str(rule.get("level", "warning"))) not in SEVERITIES:
        raise NotTaken(f"its level, {level}, is not one of Vale's")
    builder = _Builder(rule, scope)
    if kind == "existence":
        builder.add_existence(message)
    else:
        builder.add_swaps(message)
    if not (builder.phrases or builder.patterns):
        raise NotTaken(builder.left_out[0] if builder.left_out else "it lists nothing to find")
    why = [f"From the Vale rule {name}.", *_texts(rule, "description"), *_texts(rule, "link")]
    data = {
        "title": name,
        "category": "style",
        "severity": SEVERITIES[level],
        "why": _filled(" ".join(why), "…", "…"),
        "advice": _filled(message, "…", "…").strip() or "Reword this.",
        "spares_terms": _is_on(rule, "vocab", True),
        "phrases": builder.phrases,
        "patterns": builder.patterns,
    }
    unread = [f"its key `{key}` has no equal in prose" for key in rule if str(key).lower() not in _READ_KEYS]
    return Converted({key: value for key, value in data.items() if value}, builder.left_out + unread)


class _Builder:
    def __init__(self, rule: dict[str, Any], scope: str) -> None:
        self._rule, self._scope = rule, scope
        self._is_cased = not _is_on(rule, "ignorecase")
        self._edge = "" if _is_on(rule, "nonword") else r"\b"
        self.phrases: list[dict[str, Any]] = []
        self.patterns: list[dict[str, Any]] = []
        self.left_out: list[str] = []

    def add_existence(self, message: str) -> None:
        raw, listed = "".join(_texts(self._rule, "raw")), _texts(self._rule, "tokens")
        tokens = list(filter(self._is_usable, listed))
        if (listed and not tokens) or not (tokens or raw):
            return
        body = f"{self._edge}(?:{'|'.join(tokens)}){self._edge}" if tokens else ""
        whole = body + raw if _is_on(self._rule, "append") else raw + body
        action = self._rule.get("action")
        is_cut = isinstance(action, dict) and action.get("name") == "remove"
        if self._is_usable(whole):
            self._add_pattern(whole, self._exempt(whole, []), _filled(message, "{quote}"), [REMOVE] * is_cut)

    def add_swaps(self, message: str) -> None:
        swaps = self._rule.get("swap")
        for token, wanted in swaps.items() if isinstance(swaps, dict) else ():
            if not isinstance(wanted, str) or re.search(r"\$\d", wanted):
                self.left_out.append(f"{token}: its replacement is not plain text")
            elif self._is_usable(token):
                self._add_swap(token, wanted, message)

    def _add_swap(self, token: str, wanted: str, message: str) -> None:
        is_expression = bool(re.search(r"\(\?|\[\w+\]|\\\w", wanted))
        choices = [] if is_expression else [c.replace("\\|", "|") for c in re.split(r"(?<!\\)\|", wanted)]
        quote = found[1] if (found := re.search(r"(['\"])%(?:\[1\])?s", message)) else ""
        text = _filled(message, f"{quote} or {quote}".join(choices) or wanted, "{quote}")
        use = [choice if choice.strip() else REMOVE for choice in choices]
        whole = f"{self._edge}(?:{token}){self._edge}"
        exempt = self._exempt(whole, choices) + [wanted] * (is_expression and not _fault(wanted))
        is_plain = self._edge and _WHERE[self._scope] == "anywhere" and _PLAIN_WORDS.fullmatch(token)
        if is_plain and not (self._is_cased or exempt or "~" in wanted):
            # A phrase is found through an index, and its replacement takes the text's capital.
            self.phrases.append({"match": token, "message": text} | ({"use": use} if use else {}))
        else:
            self._add_pattern(whole, exempt, text, use)

    def _exempt(self, expression: str, right: list[str]) -> list[str]:
        """The rule's exceptions, and those recommended terms that it would otherwise flag."""
        compiled = regex.compile(expression, 0 if self._is_cased else regex.IGNORECASE)
        try:
            terms = [term for term in right if compiled.fullmatch(term, timeout=1)]
        except TimeoutError:
            raise NotTaken("its expression takes too long to match") from None
        listed = [text for text in _texts(self._rule, "exceptions") if not _fault(text)]
        return listed + [regex.escape(term, literal_spaces=True) for term in terms if term]

    def _add_pattern(self, expression: str, exempt: list[str], message: str, use: list[str]) -> None:
        guard = rf"(?!(?-i:{'|'.join(exempt)})(?!\w))" if exempt else ""
        where = _WHERE[self._scope]
        entry = {
            "match": f"{guard}(?:{expression})" if guard else expression,
            "cased": self._is_cased,
            "where": where if where != "anywhere" else "",
            "use": use,
            "message": message,
        }
        self.patterns.append({key: value for key, value in entry.items() if value})

    def _is_usable(self, expression: str) -> bool:
        fault = _fault(expression)
        # "A space or the edge" means the same in a sentence as in a line.
        outside_sets = re.sub(r"\^\|\\s|\\s\+?\|\$|\\.|\[(?:\\.|[^\]\\])*\]", "", expression)
        if not fault and self._scope not in ("sentence", "heading") and re.search(r"[$^]", outside_sets):
            fault = "it looks for the edge of a line, and prose reads sentences"
        if fault:
            self.left_out.append(f"{expression}: {fault}")
        return not fault


def why_unreadable(expression: str) -> str:
    fault = fault_in(expression, built_in=False)
    return fault and f"prose cannot read the expression ({fault})"


def _fault(expression: str) -> str:
    if fault := why_unreadable(expression):
        return fault
    if re.search(r"(?<![\\pP])\{[a-z_]+\}", expression):
        return "prose cannot read the expression"
    is_curly = any(
        re.search(f"[{c}]", expression) and s not in expression for c, s in (("‘’", "'"), ("“”", '"'))
    )
    if is_curly or re.search(r"\n|\\[nt](?![^\[]*\])|  |(?: |\\s)\{[2-9]", expression):
        return "it looks at spacing or curly quotes, which prose evens out before a rule runs"
    return ""


def _filled(message: str, *values: str) -> str:
    """Go's `%s` takes the values in turn, and `%[2]s` takes one by its number."""
    waiting = iter(values)

    def value(mark: re.Match[str]) -> str:
        return "".join(values[int(mark[1]) - 1 : int(mark[1])]) if mark[1] else next(waiting, "")

    return " ".join(re.sub(r"%(?:\[(\d)\])?s", value, message).split())


def _is_on(rule: dict[str, Any], key: str, default: bool = False) -> bool:
    return str(rule.get(key, default)).lower() in ("true", "yes", "on")


def _texts(rule: dict[str, Any], key: str) -> list[str]:
    value = rule.get(key, [])
    return [
        text for text in (value if isinstance(value, list) else [value]) if text and isinstance(text, str)
    ]
