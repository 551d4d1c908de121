"""Lists of exactly three. Whether the three are there for the rhythm is the scorer's to say."""

from collections.abc import Iterator
from itertools import pairwise

from prosecheck.core.findings import LOCAL
from prosecheck.detect.scan import Candidate, Scan, hit_on_tokens
from prosecheck.document.model import Sentence
from prosecheck.language.words import OPAQUE

_LONGEST_ITEM = 7
_MESSAGE = "Three items for the rhythm. Keep the one that you mean, or say something concrete about each."


def forced_triad(scan: Scan) -> Iterator[Candidate]:
    for sentence in scan.sentences_with(","):
        tokens = sentence.tokens
        if len(tokens) > 70 or OPAQUE in tokens or not sentence.block.is_running:
            continue
        if tokens.count(",") == 1 and "and" not in tokens:
            continue
        stops = [-1, *(place for place, token in enumerate(tokens) if not token[0].isalnum()), len(tokens)]
        pieces = [range(start + 1, end) for start, end in pairwise(stops)]
        for index in range(len(pieces) - 1):
            if (items := _three_from(sentence, pieces, index)) and not _has_a_fourth(
                sentence, pieces, index, items
            ):
                yield _candidate(sentence, items)


def _three_from(sentence: Sentence, pieces: list[range], index: int) -> list[range]:
    """The items of "A, B, and C", "A, B and C" or a closing "A, B, C", where a piece ends with A."""
    tokens = sentence.tokens
    lead, second, third = [*pieces[index : index + 3], range(0)][:3]
    if (
        not lead
        or not second
        or tokens[lead.stop] != ","
        or tokens[second.start] in ("and", "or", "but", "which")
    ):
        return []
    has_third = bool(third) and tokens[second.stop] == ","
    if has_third and tokens[third.start] in ("and", "or") and len(third) > 1:
        third = third[1:]
    elif "and" in tokens[second.start + 1 : min(second.stop - 1, second.start + 3)]:
        joint = tokens.index("and", second.start + 1)
        second, third = range(second.start, joint), range(joint + 1, second.stop)
    elif not (has_third and third.stop >= len(tokens) - 1 and _are_alike(sentence, second, third)):
        return []
    if len(second) > _LONGEST_ITEM or tokens[second.start] == tokens[third.start] == tokens[lead[-1]].lower():
        return []
    return [_like(sentence, lead, second), second, _closing(sentence, third, second)]


def _are_alike(sentence: Sentence, one: range, other: range) -> bool:
    if len(one) > _LONGEST_ITEM or len(other) > _LONGEST_ITEM + 3:
        return False
    return sentence.tags[one.start][:2] == sentence.tags[other.start][:2] or len(one) == 1


def _like(sentence: Sentence, lead: range, model: range) -> range:
    """The end of the lead that is built as the second item is."""
    tokens, tags = sentence.tokens, sentence.tags
    starts = sorted(lead[-(len(model) + 2) :], key=lambda start: abs(lead.stop - start - len(model)))
    if len(model) > 1:
        for same in (tokens, [tag[:2] for tag in tags]):
            for start in starts:
                if same[start] == same[model.start]:
                    return range(start, lead.stop)
    return range(starts[0], lead.stop)


def _closing(sentence: Sentence, rest: range, model: range) -> range:
    """The last item, without whatever the sentence goes on to say."""
    if len(rest) <= len(model) + 3:
        return rest
    end = rest.start + len(model)
    while end < rest.stop and sentence.tags[end - 1] in ("DT", "IN", "TO", "PRP$", "RB", "RBR", "CC"):
        end += 1
    return range(rest.start, end)


def _has_a_fourth(sentence: Sentence, pieces: list[range], index: int, items: list[range]) -> bool:
    lead = pieces[index]
    if not index or sentence.tokens[lead.start - 1] != "," or len(lead) > len(items[1]) + 1:
        return False
    # A short opener such as "In short," before three items is not an item.
    earlier = pieces[index - 1]
    return not (index == 1 and earlier and sentence.tags[0] in ("IN", "RB") and len(earlier) <= 3)


def _candidate(sentence: Sentence, items: list[range]) -> Candidate:
    def offsets(first: int, last: int) -> tuple[int, int]:
        return sentence.spans[first][0] - sentence.start, sentence.spans[last][1] - sentence.start

    heads = {sentence.tags[item.start][:2] for item in items[:2]}
    kind = f"{heads.pop() if len(heads) == 1 else 'mixed'}-{min(len(items[1]), 3)}"
    hit = hit_on_tokens(sentence, items[0].start, items[2][-1], _MESSAGE, source=LOCAL, pattern=kind)
    parts = {name: offsets(item.start, item[-1]) for name, item in zip("xyz", items, strict=True)}
    return Candidate(hit, [sentence], {"at": offsets(items[0].start, items[2][-1]), **parts})
