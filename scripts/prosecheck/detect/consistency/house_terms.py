"""The spelling of each term across many documents.

Counting needs no other document and no tagging. Only a file that holds a losing spelling is searched again.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, filterfalse

from prosecheck.core.findings import Hit
from prosecheck.detect.consistency import terms
from prosecheck.detect.consistency.casings import CASE, MAKERS_CASINGS, shows_casing
from prosecheck.detect.consistency.compounds import at_odds, compound_form, may_be_noun, singular
from prosecheck.detect.consistency.uses import Usual
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan
from prosecheck.language.words import FUNCTION_WORDS

RULE = "term-variant"
_A_HANDFUL = 10  # Documents.
_PLAIN_MAJORITY = 3

# For each subject, the house spelling and then those that lose to it.
House = dict[str, tuple[str, ...]]


def subject_of(form: str) -> str:
    """A form with a capital is a matter of case, and any other one of hyphens and spaces."""
    return form.replace("-", "").replace(" ", "") if form.islower() else CASE + form.lower()


def is_losing(written: str, house: House) -> bool:
    forms = (written, singular(written.lower()))
    return any(form in house.get(subject_of(form), ())[1:] for form in forms)


def count_forms(scan: Scan) -> dict[str, int]:
    """Each word and pair of words that might be one spelling of a term."""
    tokens = list(chain.from_iterable((*sentence.tokens, ".") for sentence in scan.sentences))
    forms = Counter(filter(None, map(compound_form, tokens)))
    halves = {token for token in scan.places if len(token) > 2 and token.isalpha()} - FUNCTION_WORDS
    runs = zip([".", *tokens], tokens, tokens[1:], strict=False)
    forms.update(
        f"{a} {singular(b)}" for lead, a, b in runs if a in halves and b in halves and may_be_noun(lead, b)
    )
    text = " ".join(block.text for block in scan.document.own_blocks)
    cased = " ".join(filterfalse(str.islower, text.split()))
    for word, times in Counter(built_in(r"(?<![\w./-])[a-z]*[A-Z][A-Za-z]+\b").findall(cased)).items():
        if len(word) > 2 and shows_casing(word):
            forms[word] = times
    return {form: times for form, times in forms.items() if form.isascii()}


class Tally:
    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()
        self._files: Counter[str] = Counter()
        self._documents = 0

    def add(self, forms: dict[str, int]) -> None:
        self._uses.update(forms)
        self._files.update(forms.keys())
        self._documents += 1

    def house(self) -> House:
        """Every term with rival spellings. Where none plainly wins, none loses."""
        rivals: dict[str, list[str]] = defaultdict(list)
        for form in self._uses:
            rivals[subject_of(form)].append(form)
        house = {}
        for subject, forms in rivals.items():
            if len(forms) > 1 and any(map(str.isalpha, forms)):
                best, *others = sorted(forms, key=self._standing)
                beaten = [form for form in others if _are_rivals(best, form) and self._beats(best, form)]
                house[subject] = (best, *beaten) if terms.may_recommend(best, others) else (best,)
        split = at_odds({subject: forms[0] for subject, forms in house.items()})
        return {subject: forms[:1] if subject in split else forms for subject, forms in house.items()}

    def _standing(self, form: str) -> tuple[object, ...]:
        return (
            form not in MAKERS_CASINGS,
            -self._files[form],
            -self._uses[form],
            " " in form,
            "-" in form,
            form,
        )

    def _beats(self, best: str, other: str) -> bool:
        """On a large site a near tie would turn with each new page, and put the other half in the wrong."""
        if self._documents <= _A_HANDFUL:
            return self._uses[best] >= self._uses[other]
        return self._files[best] >= _PLAIN_MAJORITY * self._files[other]


def _are_rivals(best: str, other: str) -> bool:
    """ "The command line" and "a command-line tool" are both right, and capitals may be only emphasis."""
    if best.islower():
        return best.isalpha() or other.isalpha()
    return not best.istitle() and (other.istitle() or not best.isupper())


def _is_an_identifier(form: str, scan: Scan) -> bool:
    """A page whose code has `zipfile` means that module in its prose too, and no zip file."""
    if not (form.isalpha() and form.islower()):
        return False
    document = scan.document
    return document.source.count(form) > sum(block.text.count(form) for block in document.blocks)


def departures(scan: Scan, house: House) -> Iterator[Hit]:
    openings = {form.lower().replace("-", " ").split()[0] for forms in house.values() for form in forms[1:]}
    scan = scan.within(
        block for block in scan.document.own_blocks if any(map(block.lower.__contains__, openings))
    )
    cased = {subject for subject in house if subject.startswith(CASE)}
    words = {form for subject in house.keys() - cased for form in (subject, *house[subject])}
    watched = terms.Watched(
        {word.replace(" ", "-") for word in words},  # A closed form is watched where it has such a rival.
        {subject.removeprefix(CASE) for subject in cased},
        set(),
    )
    uses = [use for use in terms.collect(scan, watched) if use.form in house.get(use.subject, ())]
    in_code = {form for form in {use.form for use in uses} if _is_an_identifier(form, scan)}
    uses = [use for use in uses if use.form not in in_code]
    usual = {subject: Usual(forms[0], 0, forms[0]) for subject, forms in house.items()}
    for hit in terms.report(scan, uses, usual, "Across these files"):
        yield hit._replace(rule=RULE)
