"""Sentence length and shape across a text."""

from collections.abc import Iterator

from prosecheck.core.findings import LOW, Hit
from prosecheck.detect.sampling import margin_of_mean
from prosecheck.detect.scan import Scan, hit_on
from prosecheck.document.model import PARAGRAPH, Sentence
from prosecheck.metrics.readability import deviation, mean

_JOINTS = frozenset(
    """although though because since unless until while whereas when whenever where if whether which who whom
    whose that after before once so but yet as how why what ; : — –""".split()
)
_LONGEST_HEARD = 16  # Words. Nobody notices that longer sentences match.
_LONGEST_CHOPPY = 12  # Longer ones are heard only when the paragraph has nothing else.
_LONGEST_BEAT = 4  # A few sentences this short, among longer ones, are the variety.
_OPENS_ON_SUBJECT = ("DT", "NN", "PRP", "EX", "JJ", "CD")
_PAUSES = frozenset(",;:(—–")


def _length(sentence: Sentence) -> int:
    return len(sentence.words)


def _in_paragraphs(scan: Scan) -> list[Sentence]:
    """List items are meant to be short and alike."""
    return [sentence for sentence in scan.full_sentences if sentence.block.kind == PARAGRAPH]


def mean_length(scan: Scan) -> Iterator[Hit]:
    sentences, rule = _in_paragraphs(scan), "mean-sentence-length"
    if len(sentences) < scan.config.option(rule, "min_sentences"):
        return
    low, high = scan.config.values["style.target_sentence_length"]
    lengths = list(map(_length, sentences))
    average, margin = mean(lengths), margin_of_mean(deviation(lengths), len(lengths))
    shown = scan.readability.sentence_length_mean  # A finding must not contradict the report's own figure.
    figure = f"Full sentences in paragraphs average {average:.0f} words; the target is {low:g} to {high:g}."
    if shown > high and average > high + max(margin, high * scan.config.option(rule, "slack_above")):
        yield hit_on(max(sentences, key=_length), f"{figure} Split the longest, starting with this one.")
    elif (
        _is_mostly_exposition(scan, sentences)
        and shown < low
        and average < low - max(margin, low * scan.config.option(rule, "slack_below"))
    ):
        yield hit_on(min(sentences, key=_length), f"{figure} Join those that share a thought.", severity=LOW)


def _is_mostly_exposition(scan: Scan, sentences: list[Sentence]) -> bool:
    """Between lines of dialogue, short sentences are the norm."""
    spoken = sum('"' in sentence.text for block in scan.document.paragraphs for sentence in block.sentences)
    return spoken * 5 < len(sentences)


def same_length_run(scan: Scan) -> Iterator[Hit]:
    size, spread = (int(scan.config.option("same-length-run", name)) for name in ("sentences", "spread"))
    run: list[Sentence] = []
    for sentence in _in_paragraphs(scan):
        if run and not (sentence.block is run[-1].block and sentence.start <= run[-1].end + 1):
            yield from _run_hit(run, size)
            run = []
        if len(run) >= size and _spread([*run[:size], run[-1], sentence]) > spread:
            yield from _run_hit(run, size)
            run = []
        run.append(sentence)
        while 1 < len(run) <= size and _spread(run) > spread:
            del run[0]
    yield from _run_hit(run, size)


def _spread(sentences: list[Sentence]) -> int:
    return max(map(_length, sentences)) - min(map(_length, sentences))


def _run_hit(run: list[Sentence], size: int) -> Iterator[Hit]:
    """Equal counts happen by chance. A reader hears them when the sentences are also built alike."""
    if len(run) < max(size, 2) or any(sentence.ending == "?" for sentence in run):
        return
    words = round(mean(list(map(_length, run))))
    if _spread(run) > max(1, words / 5):
        return
    pauses = {sum(token in _PAUSES for token in sentence.tokens) for sentence in run}
    is_alike = len(pauses) == 1 and len(set(map(_is_simple, run))) == 1
    if _drones(run, words, size) or (is_alike and _spread(run) <= 1 and words > _LONGEST_BEAT):
        message = f"{len(run)} sentences in a row have about {words} words each. Join two, or cut one short."
        yield hit_on(run[0], message, run[-1])


def _drones(run: list[Sentence], words: int, size: int) -> bool:
    """Short sentences that each start on their subject and run to the end with no pause."""
    if words > _LONGEST_HEARD or not all(_PAUSES.isdisjoint(sentence.tokens) for sentence in run):
        return False
    if not all(sentence.tags[0].startswith(_OPENS_ON_SUBJECT) for sentence in run):
        return False
    others = len(run[0].block.sentences) - len(run)
    return len(run) > size or others < (len(run) if _LONGEST_BEAT < words <= _LONGEST_CHOPPY else 1)


def _is_simple(sentence: Sentence) -> bool:
    """One clause, going by the words and marks that join clauses."""
    tokens = sentence.tokens
    if not _JOINTS.isdisjoint(tokens[1:]) or (tokens[0] in _JOINTS and "," in tokens):
        return False
    return len(sentence.words) <= 18 and ", and " not in sentence.lower and ", or " not in sentence.lower


def sentence_mix(scan: Scan) -> Iterator[Hit]:
    sentences, rule = _in_paragraphs(scan), "sentence-mix"
    total = len(sentences)
    if total < scan.config.option(rule, "min_sentences"):
        return
    simple, fewest = sum(map(_is_simple, sentences)), total * scan.config.option(rule, "min_share")
    if total - simple < fewest:
        message = f'{simple} of {total} sentences have one clause. Link some with "because", "when" or "but".'
        yield hit_on(next(filter(_is_simple, sentences)), message)
    elif sum(_is_simple(sentence) or _length(sentence) <= 15 for sentence in sentences) < fewest:
        if scan.config.is_on("mean-sentence-length") and any(mean_length(scan)):
            return  # One fault, and one remedy.
        message = f"{total - simple} of {total} sentences are long or complex. Give a main point a short one."
        yield hit_on(max(sentences, key=_length), message)
