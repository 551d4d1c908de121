"""Sentences that say nearly the same thing. Similarity is the share of their content words in common."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, pairwise
from math import ceil
from typing import NamedTuple

from prosecheck.core.findings import LOW, Hit
from prosecheck.detect.scan import Scan, hit_on
from prosecheck.document.model import HEADING, PARAGRAPH, STRONG, Block, Document, Mark, Sentence
from prosecheck.language.inflect import stem
from prosecheck.language.words import FUNCTION_WORDS, OPAQUE

# A sentence meets only the latest few that share each of its rarest words, which keeps the search linear.
_REMEMBERED = 12
_MOST_WORDS = 60
_NEGATIONS = frozenset("not no never without cannot neither nor".split())
_CONTRASTS = frozenset(
    """before after above below first second third last next previous left right true false more less most
    least minimum maximum upper lower higher large small larger smaller single double start end read write
    reads writes input output old new enable disable enabled disabled on off up down success failure open
    close add remove""".split()
)
_SUMMARY = frozenset("summary abstract overview conclusion conclusions recap".split())
_FAR_APART = 30  # Blocks.
_FEWEST_FOR_BOOKENDS = 6  # Sentences.
_LONGEST_REFRAIN = 16  # Words.
_POINTS_BACK = frozenset("this these that it they he she however".split())
_BACK_REFERENCES = (
    "again",
    "also",
    "recall",
    "remember",
    "mentioned",
    "noted",
    "earlier",
    "similarly",
    "likewise",
    "conclusion",
    "contrast",
)


class _Entry(NamedTuple):
    sentence: Sentence
    stems: frozenset[str]


@lru_cache(maxsize=50_000)
def _content_stem(word: str) -> str:
    return "" if word in FUNCTION_WORDS or word == OPAQUE else stem(word)


def near_duplicate(scan: Scan) -> Iterator[Hit]:
    document, threshold = scan.document, scan.config.values["consistency.duplication_similarity"]
    sentences = scan.full_sentences
    entries = _entries(sentences, max(1, scan.config.option("near-duplicate", "min_content_words")))
    repeats: dict[Sentence, list[tuple[Sentence, float]]] = defaultdict(list)
    for earlier, later, similarity in _pairs(document, entries, threshold):
        repeats[earlier].append((later, similarity))
    sections = _sections(document)
    for original, copies in repeats.items():
        homes = {sections[sentence.block.index] for sentence in (original, *(copy for copy, _ in copies))}
        if len(homes) > 2:  # A line that every entry of a reference carries.
            continue
        copy, similarity = copies[0]
        if len(homes) > 1 and any(
            _SUMMARY.intersection(document.blocks[home].lower.split()) for home in homes if home >= 0
        ):
            continue
        if _is_bookend(sentences, original, copy):
            continue
        line = document.lines.line_of(original.locate().start)
        how = "Repeats" if copy.words == original.words else f"Shares {similarity:.0%} of its key words with"
        more = f" ({len(copies) + 1} times in all)" if len(copies) > 1 else ""
        yield hit_on(
            copy,
            f"{how} the sentence on line {line}{more}. Cut one, or refer back to it.",
            severity=LOW if _may_be_meant(original, copy, len(homes) > 1) else "",
        )


def _is_bookend(sentences: list[Sentence], original: Sentence, copy: Sentence) -> bool:
    """A piece may close on its thesis in other words, or on its first line as a refrain."""
    if len(sentences) < _FEWEST_FOR_BOOKENDS or copy not in sentences[-2:]:
        return False
    is_opening = original in sentences[: max(2, len(sentences) // 5)]
    return is_opening and (len(copy.words) <= _LONGEST_REFRAIN or not _is_copied(original, copy))


def _is_copied(original: Sentence, copy: Sentence) -> bool:
    """Nearly word for word."""
    pairs = set(pairwise(original.words))
    return sum(pair in pairs for pair in pairwise(copy.words)) >= 0.75 * (len(copy.words) - 1)


def _may_be_meant(original: Sentence, copy: Sentence, in_new_section: bool) -> bool:
    """Pages apart it is a reminder. Under a new heading, or with a new noun, it may be a second case."""
    if in_new_section or copy.block.index - original.block.index > _FAR_APART:
        return True
    return _has_own_noun(original, copy) and _has_own_noun(copy, original)


def _has_own_noun(sentence: Sentence, other: Sentence) -> bool:
    shared = set(map(_content_stem, other.words)) | {""}
    nouns = (token for token, tag in zip(sentence.tokens, sentence.tags, strict=True) if tag.startswith("NN"))
    return any(_content_stem(noun) not in shared for noun in nouns)


def _entries(sentences: list[Sentence], fewest: float) -> list[_Entry]:
    entries = (
        _Entry(sentence, frozenset(map(_content_stem, sentence.words)) - {""})
        for sentence in sentences
        if sentence.ending != "?" and not _is_label(sentence.block)
    )
    return [entry for entry in entries if fewest <= len(entry.stems) <= _MOST_WORDS]


def _is_label(block: Block) -> bool:
    """A heading, or a line in bold that does the work of one."""
    return block.kind == HEADING or Mark(STRONG, 0, len(block.text)) in block.marks_at(0, 0)


def _sections(document: Document) -> list[int]:
    """For each block, the index of the heading that it stands under, or -1."""
    numbers = [-1]
    for block in document.blocks:
        numbers.append(block.index if _is_label(block) else numbers[-1])
    return numbers[1:]


def _pairs(
    document: Document, entries: list[_Entry], threshold: float
) -> Iterator[tuple[Sentence, Sentence, float]]:
    """Two sets that are alike enough must share one of their rarest few members."""
    frequency = Counter(chain.from_iterable(entry.stems for entry in entries))
    holders: dict[str, deque[int]] = defaultdict(lambda: deque(maxlen=_REMEMBERED))
    for number, (sentence, stems) in enumerate(entries):
        rarest = sorted(sorted(stems), key=frequency.__getitem__)
        keys = [
            word
            for word in rarest[: len(stems) - ceil(threshold * len(stems) - 1e-9) + 1]
            if frequency[word] > 1
        ]
        for other in sorted({other for key in keys for other in holders[key]}):
            earlier = entries[other]
            shared = len(stems & earlier.stems)
            similarity = shared / (len(stems) + len(earlier.stems) - shared)
            if similarity >= threshold and not _is_parallel(document, earlier.sentence, sentence):
                yield earlier.sentence, sentence, similarity
                break
        else:
            for key in keys:
                holders[key].append(number)


def _is_parallel(document: Document, earlier: Sentence, later: Sentence) -> bool:
    """Alike on purpose: one pattern about two things, or a repeat that says it is one."""
    if earlier.block is not later.block and PARAGRAPH not in (earlier.block.kind, later.block.kind):
        return True
    if earlier.block is not later.block and _leans_back(earlier) and _leans_back(later):
        return True
    differing = set(earlier.words) ^ set(later.words)
    if any(word in _BACK_REFERENCES or word in _NEGATIONS or word.endswith("n't") for word in differing):
        return True
    if len(differing & _CONTRASTS) > 1 or any(
        character.isdigit() for word in differing for character in word
    ):
        return True
    return _particulars(document, earlier) != _particulars(document, later)


def _leans_back(sentence: Sentence) -> bool:
    """Its subject lies in the sentence before, so the same words elsewhere are about something else."""
    return sentence.start > 0 and sentence.words[0] in _POINTS_BACK


def _particulars(document: Document, sentence: Sentence) -> set[str]:
    """Its names and its code, which tell two otherwise equal sentences apart."""
    block, found = sentence.block, set()
    for place, (token, span) in enumerate(zip(sentence.cased, sentence.spans, strict=True)):
        if token == OPAQUE:
            found.add(" ".join(document.source[slice(*block.locate(*span))].replace("\n>", " ").split()))
        elif place and token[0].isupper() and token != "I":
            found.add(token)
    return found
