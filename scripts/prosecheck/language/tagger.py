"""Parts of speech, from a lexicon and a small perceptron that settles the ambiguous words.

Tags are the Penn Treebank's. A contraction keeps one token: "it's" is `PRP+V`, "Ann's" is `NN$`.
`bench/build_language_data.py` trains the model.
"""

from collections.abc import Callable
from functools import lru_cache

from prosecheck.language.table import Table
from prosecheck.language.words import OPAQUE

OPEN_TAGS = ("NN", "NNS", "NNP", "JJ", "RB", "VB", "VBP", "VBZ", "VBD", "VBN", "VBG", "JJR", "JJS", "NN$")
FINITE = frozenset(("VBZ", "VBP", "VBD", "MD", "PRP+V"))

_LEXICON = Table("lexicon.tsv")
_WEIGHTS = Table("tagger.tsv")

Weights = Callable[[str], dict[str, float]]


@lru_cache(maxsize=100_000)
def _weights(feature: str) -> dict[str, float]:
    parts = _WEIGHTS[feature].split()
    return dict(zip(parts[::2], map(float, parts[1::2]), strict=True))


def usual_tags(word: str) -> list[str]:
    """The tags that a lower-case word takes, the commonest first; none for an unknown word."""
    return _LEXICON[word].split()


def word_class(word: str, known: str) -> str:
    """The tags that a word may take, as one string; for an unknown word, a hint from its shape."""
    if known:
        return known
    if word == OPAQUE:
        return "NNP"
    if word[0].isdigit():
        return "CD"
    if not word[0].isalpha():
        return "SYM"
    return "?-" if "-" in word else "?" + word[-2:]


def choices(tag_class: str) -> tuple[str, ...]:
    return OPEN_TAGS if tag_class[0] == "?" else tuple(tag_class.split())


def features(tokens: list[str], words: list[str], classes: list[str], tags: list[str]) -> list[str]:
    """What the model sees of the next token to tag. `words` and `classes` end in two pads."""
    index = len(tags)
    word, own, following = words[index], classes[index], classes[index + 1]
    last = tags[-1] if tags else "^"
    shape = "X" if tokens[index][0].isupper() else "x"
    has_verb = "v" if not FINITE.isdisjoint(tags[-12:]) else "-"
    return [
        f"w {word}",
        f"s {word[-3:]}",
        f"c {own}",
        f"h {shape}{index == 0:d}{own[0] == '?':d}",
        f"p {last}",
        f"pp {tags[-2] if index > 1 else '^'} {last}",
        f"pw {words[index - 1] if index else '^'}",
        f"nw {words[index + 1]}",
        f"n {following}",
        f"nn {following.split(' ')[0]} {classes[index + 2].split(' ')[0]}",
        f"pn {last} {following.split(' ')[0]}",
        f"v {has_verb} {last}",
    ]


def best_tag(options: tuple[str, ...], seen: list[str], weights: Weights) -> str:
    scores = dict.fromkeys(options, 0.0)
    for feature in seen:
        for name, weight in weights(feature).items():
            if name in scores:
                scores[name] += weight
    return max(scores, key=scores.__getitem__)


def tag(tokens: list[str], lexicon: dict[str, str] = _LEXICON, weights: Weights = _weights) -> list[str]:
    """One tag for each token of a sentence, given in its own letter case."""
    words = [token.lower() for token in tokens]
    classes = [word_class(word, lexicon[word]) for word in words] + ["$", "$"]
    words += ["$", "$"]
    tags: list[str] = []
    for index, token in enumerate(tokens):
        options = choices(classes[index])
        if index and token[0].isupper() and options[0] in ("NN", "JJ", "NNS") and "NNP" not in options:
            options += ("NNP",)
        if len(options) == 1:
            tags.append(options[0])
        else:
            tags.append(best_tag(options, features(tokens, words, classes, tags), weights))
    return tags
