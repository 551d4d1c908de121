"""Runs of sentences that are there for their beat: staccato and anaphora."""

from collections.abc import Callable, Iterator

from prosecheck.core.findings import LOCAL, Hit
from prosecheck.detect.scan import Candidate, Scan, candidate_on, hit_on
from prosecheck.document.model import PARAGRAPH, Sentence
from prosecheck.language.tagger import FINITE
from prosecheck.language.words import OPAQUE

_SHORT = 6
_NEGATIONS = ("no", "not", "never", "nothing", "zero")
_REFRAINS = frozenset("we you i they it's we're you're this maybe every no not for when let because".split())
_PLAIN_OPENINGS = frozenset(("the", "a", "an", "if", "for", "to", "in", "when", "use", "see", OPAQUE))


def _runs(scan: Scan, joins: Callable[[Sentence, Sentence], bool]) -> Iterator[list[Sentence]]:
    """Two or more sentences in a row, within a paragraph or over one-line paragraphs."""
    run: list[Sentence] = []
    for sentence in scan.document.own_sentences:
        if run and not (_follows(run[-1], sentence) and joins(run[-1], sentence)):
            if len(run) > 1:
                yield run
            run = []
        run.append(sentence)
    if len(run) > 1:
        yield run


def _follows(one: Sentence, other: Sentence) -> bool:
    first, second = one.block, other.block
    if first is second:
        return True
    are_lines = first.kind == second.kind == PARAGRAPH and len(first.sentences) == len(second.sentences) == 1
    return are_lines and second.span.start - first.span.end < 8


def _is_beat(sentence: Sentence) -> bool:
    return 0 < len(sentence.words) <= _SHORT and sentence.ending in ".!" and '"' not in sentence.text


def _is_fragment(sentence: Sentence) -> bool:
    return FINITE.isdisjoint(sentence.tags) and sentence.tags[0] != "VB"


def staccato(scan: Scan) -> Iterator[Hit | Candidate]:
    for run in _runs(scan, lambda one, other: _is_beat(one) and _is_beat(other)):
        if any(OPAQUE in sentence.tokens for sentence in run):
            continue
        run = run[:8]
        fragments = [sentence for sentence in run if _is_fragment(sentence)]
        denials = sum(sentence.tokens[0] in _NEGATIONS for sentence in fragments)
        message = (
            f"{len(run)} clipped sentences in a row, for drama. Join them into one that says what happened."
        )
        if denials >= 2 and len(fragments) >= 3 and any(s.tokens[0] == "just" for s in run):
            yield hit_on(fragments[0], message, run[-1])
        elif denials >= 2:
            yield hit_on(fragments[0], message, fragments[-1], source=LOCAL, pattern="denials")
        else:
            kind = f"fragments-{min(len(fragments), 3)}-of-{min(len(run), 4)}"
            yield candidate_on(run, message, kind)


def _opening(sentence: Sentence) -> list[str]:
    return sentence.words[:2] if len(sentence.words) > 2 and sentence.is_complete else []


def anaphora(scan: Scan) -> Iterator[Hit | Candidate]:
    for run in _runs(scan, lambda one, other: one.tokens[0] == other.tokens[0]):
        if len(run) < 3 or '"' in run[0].tokens[:1]:
            continue
        triples = (run[index : index + 3] for index in range(len(run) - 2))
        same = next(
            (t for t in triples if _opening(t[0]) and _opening(t[0]) == _opening(t[1]) == _opening(t[2])),
            None,
        )
        if same:
            opening = _opening(same[0])
            later = run[run.index(same[0]) :]
            run = later[: next((i for i, s in enumerate(later) if _opening(s) != opening), len(later))]
        words = " ".join(run[0].text.split()[: 2 if same else 1]).replace(OPAQUE, "…")
        message = f'{len(run)} sentences in a row open with "{words}". Vary them, or make them a list.'
        is_brisk = max(len(sentence.words) for sentence in run) <= 22
        if same and is_brisk and OPAQUE not in run[0].tokens and run[0].tokens[0] not in ("if", "to", "see"):
            # Repeating the name of one's subject is plain writing. A pronoun or a particle is a refrain.
            if run[0].tokens[0] in _REFRAINS:
                yield hit_on(run[0], message, run[-1], source=LOCAL, pattern="same-two-words")
            else:
                yield candidate_on(run[:6], message, "same-subject")
        elif run[0].tokens[0] not in _PLAIN_OPENINGS:
            yield candidate_on(run[:6], message, "same-word")
