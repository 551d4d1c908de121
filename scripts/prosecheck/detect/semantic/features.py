"""What the scorer sees of a candidate: its shape, its place, its neighbours, and how concrete it is."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

from prosecheck.detect.scan import Candidate, Scan
from prosecheck.document.model import STRONG, Sentence
from prosecheck.language.table import Table
from prosecheck.language.words import FUNCTION_WORDS, OPAQUE, TOKEN, per_million

_CONCRETENESS = Table("concreteness.tsv")
_NUMBER_WORDS = frozenset(
    """two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty sixty
    ninety hundred thousand million percent half twice""".split()
)
_ABSTRACT_ENDINGS = ("ity", "ness", "ence", "ance", "ion", "ment", "ship", "ism", "ive", "ful", "less", "ous")
# In the sentences around a candidate, these tell a story or a textbook from a post that addresses its reader.
_REGISTER = frozenset(
    """he she his her him they was were had said i my we our you your it's isn't don't which upon is are will
    would be of very not " ( ; — ? !""".split()
)
_LONGEST_PARAGRAPH = 4000


def _size(count: int) -> int:
    return bisect_left((0, 1, 2, 4, 7, 11, 16, 24, 35), count)


def _parts_of(candidate: Candidate) -> dict[str, slice]:
    """Each named part as a slice of the tokens of the candidate's sentences."""
    text = "\n".join(sentence.lower for sentence in candidate.sentences)
    return {
        name: slice(len(TOKEN.findall(text, 0, start)), len(TOKEN.findall(text, 0, end)))
        for name, (start, end) in candidate.parts.items()
        if start < end
    }


def glance(scan: Scan, candidate: Candidate) -> set[str]:
    """The little that can be seen without the tagger."""
    sentences = candidate.sentences
    first, last = sentences[0], sentences[-1]
    start, end = candidate.parts.get("x") or candidate.parts["at"]
    found = {f"~{token}" for sentence in sentences for token in sentence.tokens}
    found.update(
        f"~near:{token}"
        for near in scan.around(sentences, 1)
        for token in _REGISTER.intersection(near.tokens)
    )
    found.update(
        (
            f"~kind:{candidate.hit.pattern}",
            f"~opens:{first.tokens[0]}",
            f"~part:{first.lower[start:end].partition(' ')[0]}",
            f"~part.size:{_size((end - start) // 6)}",
            f"~size:{_size(len(last.words))}",
            f"~place:{last.block.kind}{scan.positions.opens(first):d}{scan.positions.is_last(last):d}",
        )
    )
    return found


def features(scan: Scan, candidate: Candidate) -> set[str]:
    sentences, parts = candidate.sentences, _parts_of(candidate)
    tokens = [token for sentence in sentences for token in sentence.tokens]
    tags = [tag for sentence in sentences for tag in sentence.tags]
    kind = candidate.hit.pattern
    found = {f"kind:{kind}", *_place(scan, sentences[0], sentences[-1])}
    found.update(f"all.{name}" for name in _concreteness(tokens, tags))
    found.update(f"all.has:{token}" for token in tokens)
    found.update(
        (f"all.size:{_size(len(tokens))}", f"all.opens:{tokens[0]}", f"all.opens:{'_'.join(tags[:2])}")
    )
    for name, part in parts.items():
        found.update(f"{name}.{feature}" for feature in _part(tokens, tags, part))
    found.update(_echo(tokens, parts))
    found.update(
        f"around.has:{token}"
        for near in scan.around(sentences, 2)
        for token in _REGISTER.intersection(near.tokens)
    )
    start = sentences[0].start + candidate.parts["at"][0]
    if start < _LONGEST_PARAGRAPH and sentences[0].block.text.count('"', 0, start + 1) % 2:
        found.add("in-quotes")
    return found | {f"{kind}/{name}" for name in found if name.startswith(("place:", "at.size", "at.ends"))}


def _part(tokens: list[str], tags: list[str], part: slice) -> Iterator[str]:
    own, own_tags = tokens[part], tags[part]
    if not own:
        return
    words = [token for token in own if token[0].isalnum()] or own
    yield f"size:{_size(len(words))}"
    yield f"first:{own[0]}"
    yield f"first:{'_'.join(own[:2])}"
    yield f"first:{own_tags[0]}"
    yield f"first:{'_'.join(own_tags[:2])}"
    yield f"last:{words[-1]}"
    yield f"last:{own_tags[-1 - (own_tags[-1] == '.' and len(own) > 1)]}"
    yield f"before:{tokens[part.start - 1] if part.start else '^'}"
    yield f"before:{tags[part.start - 1] if part.start else '^'}"
    yield f"ends:{tags[part.stop] if part.stop < len(tags) else '$'}"
    yield f"commas:{min(own.count(','), 3)}"
    yield from (f"word:{word}" for word in words)
    yield from (f"tag:{tag}" for tag in own_tags)
    shapes = [token if token in FUNCTION_WORDS else tag for token, tag in zip(own, own_tags, strict=True)]
    yield from (f"pair:{one}_{other}" for one, other in pairwise(shapes))
    yield from _concreteness(own, own_tags)


def _concreteness(tokens: list[str], tags: list[str]) -> Iterator[str]:
    content = [token for token in tokens if token.isalpha() and token not in FUNCTION_WORDS]
    if any(token[0].isdigit() for token in tokens):
        yield "digits"
    if not _NUMBER_WORDS.isdisjoint(tokens):
        yield "number"
    if OPAQUE in tokens:
        yield "code"
    yield f"names:{min(tags.count('NNP'), 3)}"
    yield f"past:{min(tags.count('VBD'), 2)}"
    yield f"abstract:{min(sum(word.endswith(_ABSTRACT_ENDINGS) for word in content), 3)}"
    if grades := [int(grade) for grade in map(_CONCRETENESS.__getitem__, content) if grade]:
        yield from (f"concrete>{half / 2}" for half in range(2, 9) if 2 * sum(grades) >= half * len(grades))
        yield from (f"concrete.least:{min(grades)}", f"concrete.most:{max(grades)}")
    yield f"rare:{min(sum(per_million(word) < 8 for word in content), 3)}"


def _place(scan: Scan, first: Sentence, last: Sentence) -> Iterator[str]:
    block, positions = last.block, scan.positions
    opens, ends = first is first.block.sentences[0], last is block.sentences[-1]
    yield f"place:{block.kind}"
    yield f"place:{opens:d}{ends:d}"
    yield f"paragraph.size:{min(len(block.sentences), 8)}"
    yield f"place:{positions.opens(first):d}{positions.closes(last):d}{positions.is_last(last):d}"
    marks = block.marks_at(last.start, last.end)
    if any(mark.kind == STRONG and mark.start < last.end and last.start < mark.end for mark in marks):
        yield "place:bold"
    before, after = scan.neighbours(first)[0], scan.neighbours(last)[1]
    for name, other in (("previous", before), ("next", after)):
        if other:
            yield f"{name}:{other.ending}{other.block.kind}{other.block is block:d}"
            yield f"{name}.size:{_size(len(other.words))}"
            yield f"{name}.opens:{other.tokens[0]}"
    around = block.lower[max(0, first.start - 300) : last.end + 300]
    yield f"around.figures:{min(sum(map(around.count, '0123456789')), 6) // 2}"
    yield f"around.code:{min(around.count(OPAQUE), 2)}"
    yield f"around.brackets:{min(around.count('('), 2)}"


def _echo(tokens: list[str], parts: dict[str, slice]) -> Iterator[str]:
    """Whether the parts are built alike, as the halves of a contrast and the items of a triad are."""
    sides = [tokens[parts[name]] for name in ("x", "y", "z") if name in parts and tokens[parts[name]]]
    content = [token for token in tokens if token.isalpha() and token not in FUNCTION_WORDS]
    yield f"repeats:{min(len(content) - len(set(content)), 3)}"
    if len(sides) > 1:
        yield f"echo.first:{len({side[0] for side in sides})}"
        yield f"echo.letter:{len({side[0][0] for side in sides})}"
        yield f"echo.last:{len({side[-1] for side in sides})}"
        yield f"echo.shared:{min(len(set(sides[0]) & set(sides[1])), 3)}"
        yield f"echo.gap:{_size(max(map(len, sides)) - min(map(len, sides)))}"
