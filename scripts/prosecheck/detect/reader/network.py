"""The trained network, run with numpy. `bench/reader_student.py` is the same network as it is trained."""

import os
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from prosecheck.detect.reader.encoding import MOST_TOKENS, Vocabulary, encode
from prosecheck.document.model import Sentence

WEIGHTS = os.path.join(os.path.dirname(__file__), "weights.npz")
WORD_STEPS, SENTENCE_STEPS = (1, 2, 4, 8, 1), (1, 2)  # How far to each side each convolution looks.
NEIGHBOURS = 6  # On each side, the sentences whose average gives the register of the passage.
_REACH = sum(WORD_STEPS)
_SENTENCES_AT_ONCE = 128  # Few enough for the processor's cache.

Floats = NDArray[np.float32]


class Reading(NamedTuple):
    """Log odds. A row of `scores` is a sentence's: that it has any tell, then that it has each rule's."""

    scores: Floats
    quotes: list[Floats]  # For each sentence, a row a token: that it is part of each rule's quote.


class Network:
    def __init__(self, path: str) -> None:
        with np.load(path) as stored:
            self.rules: list[str] = stored["rules"].tobytes().decode().split()
            self._vocabulary = Vocabulary(stored["vocabulary"].tobytes().decode().split("\n"))
            self._words = stored["words"]
            self._weights = {name: stored[name] for name in stored if "." in name}

    def read(self, sentences: list[Sentence]) -> Reading:
        pooled, quotes = [], []
        for first in range(0, len(sentences), _SENTENCES_AT_ONCE):
            last = min(first + _SENTENCES_AT_ONCE, len(sentences))
            before, after = (
                _margin(sentences[max(0, first - _REACH) : first][::-1]),
                _margin(sentences[last : last + _REACH]),
            )
            vectors, own = self._read_words(sentences[first - before : last + after])
            pooled.append(vectors[before:][: last - first])
            quotes += own[before:][: last - first]
        states = np.maximum(self._linear("pool", np.concatenate(pooled)), 0)
        for number, step in enumerate(SENTENCE_STEPS):
            states += self._convolve(f"sentence{number}", states, step)
        window = np.ones(2 * NEIGHBOURS + 1, np.float32)
        padded = np.pad(states, ((NEIGHBOURS, NEIGHBOURS), (0, 0)))
        around = np.lib.stride_tricks.sliding_window_view(padded, len(window), 0) @ (window / len(window))
        summary = np.maximum(self._linear("summary", np.hstack([states, around])), 0)
        return Reading(self._linear("out", summary), quotes)

    def _read_words(self, sentences: list[Sentence]) -> tuple[Floats, list[Floats]]:
        words, looks, starts = map(np.array, encode(sentences, self._vocabulary))
        states = (
            self._words[words] * self._weights["words.scale"][words] + self._weights["looks.weight"][looks]
        )
        for number, step in enumerate(WORD_STEPS):
            states += self._convolve(f"word{number}", states, step)
        ends = np.append(starts[1:], len(words))
        each = [states[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
        sizes = (ends - starts).astype(np.float32)[:, None]
        highest, total = np.array([own.max(0) for own in each]), np.array([own.sum(0) for own in each])
        quotes = np.split(self._linear("quote", states), starts[1:])
        return np.hstack([highest, total / sizes, states[starts], np.log(sizes)]), [own[1:] for own in quotes]

    def _linear(self, name: str, inputs: Floats) -> Floats:
        outputs: Floats = inputs @ self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]
        return outputs

    def _convolve(self, name: str, inputs: Floats, step: int) -> Floats:
        left, middle, right = self._weights[f"{name}.weight"]
        outputs: Floats = inputs @ middle
        outputs += self._weights[f"{name}.bias"]
        outputs[step:] += inputs[:-step] @ left
        outputs[:-step] += inputs[step:] @ right
        return np.maximum(outputs, 0, out=outputs)


def _margin(sentences: list[Sentence]) -> int:
    """How many of them the convolutions reach into, so that a batch's edge changes nothing."""
    tokens = 0
    for count, sentence in enumerate(sentences):
        if tokens >= _REACH:
            return count
        tokens += 1 + min(len(sentence.tokens), MOST_TOKENS)
    return len(sentences)


@cache
def shipped() -> Network:
    return Network(WEIGHTS)
