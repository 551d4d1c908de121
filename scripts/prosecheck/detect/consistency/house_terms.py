"""The spelling of each term across many documents.

Counting needs no other document and no tagging. Only a document that holds a losing spelling is read again.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from prosecheck.detect.consistency import terms
from prosecheck.detect.consistency.uses import Usual
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan
from prosecheck.findings import Hit
from prosecheck.language.words import FUNCTION_WORDS

RULE = "term-variant"
_A_SLIP = 2  # So few uses are outvoted by any majority.
_PLAIN_MAJORITY = 3

# For each subject, its spellings: the house's first.
House = dict[str, tuple[str, ...]]


def subject_of(form: str) -> str:
    """A form with a capital is a matter of case, and any other one of hyphens and spaces."""
    return form.replace("-", "").replace(" ", "") if form.islower() else terms.CASE + form.lower()


def count_forms(scan: Scan) -> dict[str, int]:
    """Each word and pair of words that might be one spelling of a term."""
    forms: Counter[str] = Counter()
    tokens = [token for sentence in scan.sentences for token in (*sentence.tokens, ".")]
    for token, times in Counter(tokens).items():
        if len(token) > 4 and built_in(terms.COMPOUND).fullmatch(token):
            forms[terms.singular(token)] += times
    halves = {token for token in scan.places if len(token) > 2 and token.isalpha()} - FUNCTION_WORDS
    forms.update(f"{a} {terms.singular(b)}" for a, b in pairwise(tokens) if a in halves and b in halves)
    text = " ".join(block.text for block in scan.document.own_blocks)
    for word, times in Counter(built_in(r"(?<![\w./-])[a-z]*[A-Z][A-Za-z]+\b").findall(text)).items():
        if len(word) > 2 and terms.shows_casing(word):
            forms[word] = times
    return {form: times for form, times in forms.items() if form.isascii()}


class Tally:
    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()
        self._files: Counter[str] = Counter()

    def add(self, forms: dict[str, int]) -> None:
        self._uses.update(forms)
        self._files.update(forms.keys())

    def house(self, listed: set[str]) -> House:
        """The terms with several spellings, of which one is plainly the usual one."""
        rivals: dict[str, list[str]] = defaultdict(list)
        for form in self._uses:
            rivals[subject_of(form)].append(form)
        ranked = (
            (subject, sorted(forms, key=lambda form: (-self._uses[form], " " in form, "-" in form, form)))
            for subject, forms in rivals.items()
            if len(forms) > 1 and listed.isdisjoint(form.lower() for form in forms)
        )
        return {subject: tuple(forms) for subject, forms in ranked if self._is_settled(*forms)}

    def _is_settled(self, best: str, second: str, *others: str) -> bool:
        """A near tie would turn with each new page, and put the other half of the site in the wrong."""
        if self._files[best] < self._files[second] or not terms.may_recommend(best, (second, *others)):
            return False
        if not best.islower() and (best.istitle() or best.isupper()):
            return best.isupper() and second.istitle() and self._uses[best] > self._uses[second]
        return self._uses[second] <= _A_SLIP or self._uses[best] >= _PLAIN_MAJORITY * self._uses[second]


def departures(scan: Scan, house: House) -> Iterator[Hit]:
    cased = {subject for subject in house if subject.startswith(terms.CASE)}
    words = {form for subject in house.keys() - cased for form in (subject, *house[subject])}
    watched = terms.Watched(
        {word for word in words if " " not in word},
        {subject.removeprefix(terms.CASE) for subject in cased},
        set(),
    )
    uses = [use for use in terms.collect(scan, watched) if use.form in house.get(use.subject, ())]
    usual = {subject: Usual(forms[0], 0, forms[0]) for subject, forms in house.items()}
    for hit in terms.report(scan, uses, usual, "Across these files"):
        yield hit._replace(rule=RULE)
