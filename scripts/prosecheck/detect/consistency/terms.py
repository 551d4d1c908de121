"""One term in two spellings: e-mail and email, file system and filesystem, Github and GitHub."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from prosecheck.config.model import Config
from prosecheck.detect.consistency.abbreviations import known_abbreviations
from prosecheck.detect.consistency.uses import Use, Usual, is_linked, strays, usual_forms
from prosecheck.detect.mention import Mentions
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan, hit_in
from prosecheck.document.model import HEADING, Sentence
from prosecheck.findings import Hit
from prosecheck.language.inflect import match_case
from prosecheck.language.tagger import usual_tags
from prosecheck.language.words import FUNCTION_WORDS, per_million

# Apart, or with a hyphen, each of these means something else.
_TWO_MEANINGS = frozenset(
    """resign recover recreate recreation reform resort resent release relay repair reserve restore resolve
    recount recollect refuse represent repress research return remark review coop unionized runtime lifetime
    everyday sometime anyway anyone everyone someone anybody everybody somebody something anything everything
    greenhouse blackbird blackboard highway software hardware shortcut background foreground overall
    gentleman gentlemen nobleman mankind workforce network framework paperback headline deadline pipeline
    sunset sunrise plaintext""".split()
)
# Usual as one word in technical writing, though the frequency list lacks them.
_WRITTEN_CLOSED = frozenset(
    """filesystem hostname bytecode whitespace lifecycle changelog workflow workload workspace checkbox
    checksum endpoint toolbar tooltip sidebar screenshot stylesheet spreadsheet bandwidth firewall""".split()
)
CASE = "case:"
COMPOUND = r"[a-z]+(?:-[a-z]{2,})*"
_BEFORE_A_NAME = frozenset("in on with to for from and use uses run runs install".split())
_SOUNDS_LIKE_A_WORD = r"[^aeiou]{0,2}[aeiou]+[^aeiou]{0,2}e?"
_NEVER_WORDS = frozenset("api url html http json yaml sql css xml pdf cpu cli".split())


class Watched(NamedTuple):
    """The terms that may have a second spelling. Those of several documents can be joined."""

    words: set[str]
    capitals: set[str]  # Written with a capital after the first letter.
    names: set[str]  # Written with an initial capital, and no ordinary word.


def watched_terms(scan: Scan) -> Watched:
    words = {
        singular(token) for token in scan.places if len(token) > 4 and built_in(COMPOUND).fullmatch(token)
    }
    text = " ".join(block.text for block in scan.document.own_blocks)
    written = {
        word
        for word in set(built_in(r"\w+").findall(" ".join(set(text.split()))))
        if word.isalpha() and len(word) > 2
    }
    capitals = {word.lower() for word in written if not word[1:].islower() and shows_casing(word)}
    names = {word.lower() for word in written if word.istitle()}
    return Watched(words, capitals, {name for name in names if not _is_ordinary(name)})


def singular(word: str) -> str:
    return word[:-1] if word.endswith("s") and not word.endswith("ss") else word


def listed_spellings(config: Config) -> set[str]:
    return {spelling.lower() for spellings in config.terms for spelling in spellings}


def collect(scan: Scan, watched: Watched) -> list[Use]:
    uses = [*_compounds(scan, watched.words), *_casings(scan, watched)]
    uses.sort(key=lambda use: (use.block.index, use.start))
    return [use for use in uses if not _is_part_of_a_name(use)]


def _is_part_of_a_name(use: Use) -> bool:
    """Of a path, a handle or a call that lacks its backticks."""
    text = use.block.text
    before, after = text[max(0, use.start - 1) : use.start] or " ", text[use.end : use.end + 1] or " "
    return before in "/@#.:=<$\\-" or after in "/(=<[\\" or bool(built_in(r":\S").match(text, use.end))


def _compounds(scan: Scan, words: set[str]) -> Iterator[Use]:
    hyphenated = {word for word in words if "-" in word}
    contested = {word for word in hyphenated if word.replace("-", "") in words}
    opened = list(_open_compounds(scan, words))
    subjects = {word.replace("-", "") for word in contested} | {use.subject for use in opened}
    spellings = (
        subjects | {word for word in hyphenated if word.replace("-", "") in subjects}
    ) - _TWO_MEANINGS
    yield from opened
    yield from _modifiers(scan, {word for word in hyphenated - spellings if word.count("-") == 1})
    for sentence in scan.sentences_with(*spellings, *(word + "s" for word in spellings)):
        for place, token in enumerate(sentence.tokens):
            form = singular(token)
            subject = form.replace("-", "")
            if form in spellings and subject not in _TWO_MEANINGS and not _is_name(sentence, place):
                yield Use(subject, form, sentence.block, *sentence.spans[place])


def _modifiers(scan: Scan, hyphenated: set[str]) -> Iterator[Use]:
    """ "In real time" is right beside "real-time data", so only the forms before one noun are compared."""
    pairs = {(first, second) for first, _, second in (word.partition("-") for word in hyphenated)}
    firsts = {first for first, second in pairs if second in scan.places and _takes_hyphen(first)}
    for sentence in scan.sentences_with(*firsts, *hyphenated):
        tokens = sentence.tokens
        for place, token in enumerate(tokens[:-1]):
            if token not in firsts and token not in hyphenated:
                continue
            last = place + ((token, tokens[place + 1]) in pairs)
            noun = tokens[last + 1] if last + 1 < len(tokens) else ""
            if not noun.isalpha() or noun in FUNCTION_WORDS:
                continue
            is_open = last > place and not (
                _is_name(sentence, place) or sentence.tags[place].startswith("VB")
            )
            if is_open or token in hyphenated:
                form, spans = " ".join(tokens[place : last + 1]), sentence.spans
                subject = f"{form.replace('-', ' ')} {singular(noun)}"
                yield Use(subject, form, sentence.block, spans[place][0], spans[last][1])


def _takes_hyphen(first: str) -> bool:
    return not (first in FUNCTION_WORDS or first == "least" or first.endswith("ly"))


def _is_name(sentence: Sentence, place: int) -> bool:
    word = sentence.cased[place]
    if "-" not in word and word[1:] != word[1:].lower():
        return True
    return (
        place > 0
        and word[0].isupper()
        and sentence.block.kind != HEADING
        and sentence.tokens[place - 1].isalpha()
    )


def _open_compounds(scan: Scan, words: set[str]) -> Iterator[Use]:
    """Two nouns that the text also writes as one. "Set up" and "log in" are verbs, and right as they are."""
    halves: dict[str, set[str]] = {}
    for word in words - _TWO_MEANINGS:
        for cut in range(3, len(word) - 2) if len(word) < 24 else ():
            first, second = word[:cut], word[cut:]
            is_used = first in scan.places and (second in scan.places or second + "s" in scan.places)
            if is_used and FUNCTION_WORDS.isdisjoint((first, second)) and second not in ("back", "away"):
                halves.setdefault(first, set()).update((second, second + "s"))
    for sentence in scan.sentences_with(*halves):
        tokens = sentence.tokens
        for place, first in enumerate(tokens[:-1]):
            if tokens[place + 1] in halves.get(first, ()) and _is_compound_noun(sentence, place):
                second, spans = singular(tokens[place + 1]), sentence.spans
                yield Use(
                    first + second, f"{first} {second}", sentence.block, spans[place][0], spans[place + 1][1]
                )


def _is_compound_noun(sentence: Sentence, place: int) -> bool:
    are_nouns = all(tag.startswith("NN") for tag in sentence.tags[place : place + 2])
    return are_nouns and not _is_name(sentence, place)


def _casings(scan: Scan, watched: Watched) -> Iterator[Use]:
    terms = (watched.capitals | watched.names) - listed_spellings(
        scan.config
    )  # The wordlist has a rule of its own.
    for sentence in scan.sentences_with(*terms):
        for place, token in enumerate(sentence.tokens if not sentence.text.isupper() else ()):
            if token not in terms:
                continue
            if (
                shows_casing(sentence.cased[place])
                if token in watched.capitals
                else _stands_as_name(sentence, place)
            ):
                yield Use(CASE + token, sentence.cased[place], sentence.block, *sentence.spans[place])


def shows_casing(word: str) -> bool:
    """Not where the capitals may be emphasis, or the small letters make an ordinary word."""
    if not (word.isupper() or word[1:].islower()):
        return True
    lower = word.lower()
    if any(word.upper() in known for known in known_abbreviations()):
        return lower in _NEVER_WORDS or not (
            _is_ordinary(lower) or built_in(_SOUNDS_LIKE_A_WORD).fullmatch(lower)
        )
    return not (word.isupper() or _is_ordinary(lower))


def _stands_as_name(sentence: Sentence, place: int) -> bool:
    """In mid-sentence, with no article before it and no other capital near."""
    if sentence.block.marks:  # A bold label or a title in italics has capitals of its own.
        return False
    near = sentence.cased[max(1, place - 2) : place] + sentence.cased[place + 1 : place + 3]
    before = sentence.tokens[place - 1] if place else ""
    return sentence.is_complete and before in _BEFORE_A_NAME and not any(word[0].isupper() for word in near)


def _is_ordinary(word: str) -> bool:
    tags = usual_tags(word)
    return tags[0] != "NNP" if tags else per_million(word) >= 20


def report(scan: Scan, uses: list[Use], usual: dict[str, Usual], where: str = "Elsewhere") -> Iterator[Hit]:
    mentions = Mentions(scan.document)
    for use in strays(uses, usual):
        is_warned_against = use.block.lower.endswith((", not ", "never "), 0, use.start)
        if (
            is_warned_against
            or not usual[use.subject].form
            or mentions.covers(use.block, use.start, use.end)
            or is_linked(use.block, use.start)
        ):
            continue
        written = wanted = usual[use.subject].form
        if not use.subject.startswith(CASE):
            written = match_case(wanted + "s" * (singular(use.text) != use.text), use.text[0])
        message = f'{where} this is "{wanted}". Write "{written}" here, or change the others.'
        yield hit_in(use.block, use.start, use.end, message, replacements=(written,))


def settle(scan: Scan, uses: list[Use]) -> dict[str, Usual]:
    """The commonest form, unless one is on the wordlist or has an inner capital, typed on purpose."""
    listed = listed_spellings(scan.config)
    by_standing = sorted(uses, key=lambda use: (" " in use.form, "-" in use.form, use.form.islower()))
    inner = [use for use in uses if use.subject.startswith(CASE) and not use.form[1:].islower()]
    modifiers = sorted((use for use in uses if " " in use.subject), key=lambda use: " " in use.form)
    house = [use for use in uses if use.form in listed]
    return _without_coinages(by_standing) | usual_forms(inner + modifiers) | usual_forms(house)


def may_recommend(form: str, rivals: Iterable[str]) -> bool:
    """Not "usecase" over "use case", however often it was typed."""
    is_coined = form.isalpha() and form.islower() and not (per_million(form) or form in _WRITTEN_CLOSED)
    return not (is_coined and any(" " in rival for rival in rivals))


def _without_coinages(uses: list[Use]) -> dict[str, Usual]:
    """Two words beat a rare closed form. One that far outnumbers them is the writer's term, and is let be."""
    usual, times = usual_forms(uses), Counter(use.form for use in uses)
    for subject, form in {use.subject: use.form for use in uses if " " in use.form}.items():
        if not may_recommend(usual[subject].form, [form]):
            is_own_term = usual[subject].times > 3 * times[form]
            usual[subject] = Usual("" if is_own_term else form, times[form], form)
    return usual


def term_variant(scan: Scan) -> Iterator[Hit]:
    uses = collect(scan, watched_terms(scan))
    return report(scan, uses, settle(scan, uses))
