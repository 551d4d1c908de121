"""One term in two spellings: e-mail and email, file system and filesystem, Github and GitHub."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import filterfalse
from typing import NamedTuple

from prosecheck.config.model import Config
from prosecheck.core.findings import LOW, Hit
from prosecheck.detect.consistency.casings import CASE, MAKERS_CASINGS, casings, is_ordinary, shows_casing
from prosecheck.detect.consistency.compounds import at_odds, compound_form, compounds, singular
from prosecheck.detect.consistency.uses import Use, Usual, is_linked, strays, usual_forms
from prosecheck.detect.mention import Mentions
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan, hit_in
from prosecheck.language.inflect import match_case
from prosecheck.language.words import per_million

# Usual as one word in technical writing, though the frequency list lacks them.
_WRITTEN_CLOSED = frozenset(
    """filesystem hostname bytecode whitespace lifecycle changelog workflow workload workspace checkbox
    checksum endpoint toolbar tooltip sidebar screenshot stylesheet spreadsheet bandwidth firewall""".split()
)


class Watched(NamedTuple):
    """The terms that may have a second spelling. Those of several documents can be joined."""

    words: set[str]
    capitals: set[str]  # Written with a capital after the first letter.
    names: set[str]  # Written with an initial capital, and no ordinary word.


def watched_terms(scan: Scan) -> Watched:
    words = set(filter(None, map(compound_form, scan.places)))
    text = " ".join(block.text for block in scan.document.own_blocks)
    cased = " ".join(filterfalse(str.islower, set(text.split())))
    written = {word for word in built_in(r"\w+").findall(cased) if word.isalpha() and len(word) > 2}
    capitals = {word.lower() for word in written if not word[1:].islower() and shows_casing(word)}
    names = {word.lower() for word in written if word.istitle()}
    return Watched(words, capitals, {name for name in names if not is_ordinary(name)})


def listed_spellings(config: Config) -> set[str]:
    return {spelling.lower() for spellings in config.terms for spelling in spellings}


def collect(scan: Scan, watched: Watched) -> list[Use]:
    listed = listed_spellings(scan.config)  # The wordlist has a rule of its own.
    uses = [
        *compounds(scan, watched.words),
        *casings(scan, watched.capitals - listed, watched.names - listed),
    ]
    uses.sort(key=lambda use: (use.block.index, use.start))
    return [use for use in uses if not _is_part_of_a_name(use)]


def _is_part_of_a_name(use: Use) -> bool:
    """Of a path, a handle, a call that lacks its backticks, or the label of a link defined elsewhere."""
    text = use.block.text
    if built_in(r"\]\[[^\[\]]*$").search(text[max(0, use.start - 60) : use.start]):
        return True
    before, after = text[max(0, use.start - 1) : use.start] or " ", text[use.end : use.end + 1] or " "
    return before in "/@#.:=<$\\-" or after in "/(=<[\\" or bool(built_in(r":\S").match(text, use.end))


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
        message = f'{where} this is "{written}". Write that here, or change the others.'
        # A hyphen may rightly come and go with the term's place in its sentence.
        may_be_right = " " not in use.subject and use.form.replace("-", " ") == wanted.replace("-", " ")
        yield hit_in(*use[2:], message, replacements=(written,), severity=LOW if may_be_right else "")


def settle(scan: Scan, uses: list[Use]) -> dict[str, Usual]:
    """The commonest form, unless one is on the wordlist or has an inner capital, typed on purpose."""
    listed = listed_spellings(scan.config)
    by_standing = sorted(uses, key=lambda use: (" " in use.form, "-" in use.form, use.form.islower()))
    inner = [use for use in uses if use.subject.startswith(CASE) and not use.form[1:].islower()]
    modifiers = sorted((use for use in uses if " " in use.subject), key=lambda use: " " in use.form)
    house = [use for use in uses if use.form in listed]
    makers = [use for use in uses if use.form in MAKERS_CASINGS]
    return _without_coinages(by_standing) | usual_forms(inner + modifiers) | usual_forms(makers + house)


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
    usual, forms = settle(scan, uses), Counter(subject for subject, _ in {use[:2] for use in uses})
    split = at_odds({subject: one.form for subject, one in usual.items() if forms[subject] > 1})
    return report(scan, [use for use in uses if use.subject not in split], usual)
