"""Parts of speech, from a lexicon and a small perceptron that settles the ambiguous words.

Tags are the Penn Treebank's. A contraction keeps one token: "it's" is `PRP+V`, "Ann's" is `NN$`.
`bench/build_language_data.py` trains the model.
"""

from collections.abc import Callable
from functools import cache

from prosecheck.language.table import Table
from prosecheck.language.words import OPAQUE

OPEN_TAGS = ("NN", "NNS", "NNP", "JJ", "RB", "VB", "VBP", "VBZ", "VBD", "VBN", "VBG", "JJR", "JJS", "NN$")
FINITE = frozenset(("VBZ", "VBP", "VBD", "MD", "PRP+V"))

_LEXICON = Table("lexicon.tsv")
_WEIGHTS = Table("tagger.tsv")

Chooser = Callable[[tuple[str, ...], list[str]], str]

# A feature's weights for all tags are packed into one integer, so that one `sum` scores every tag.
_BITS = 12
_MASK = (1 << _BITS) - 1
_TAGS = """NN NNS NNP JJ RB VB VBP VBZ VBD VBN VBG IN DT TO WDT RP JJR JJS NN$ CC CD EX MD NFP POS PRP
PRP$ PRP+V RBR RBS SYM UH WP WP$ WRB $ , . :""".split()
_SHIFTS = {name: _BITS * lane for lane, name in enumerate(_TAGS)}
_ABOVE_ZERO = sum(1 << (shift + _BITS - 1) for shift in _SHIFTS.values())


class _Packed(dict[str, int]):
    def __missing__(self, feature: str) -> int:
        parts = _WEIGHTS[feature].split()
        packed = sum(
            int(weight) << _SHIFTS[name] for name, weight in zip(parts[::2], parts[1::2], strict=True)
        )
        if len(self) < 200_000:
            self[feature] = packed
        return packed


_PACKED = _Packed()


def _likeliest(options: tuple[str, ...], seen: list[str]) -> str:
    total = sum(map(_PACKED.__getitem__, seen), _ABOVE_ZERO)
    scores = [total >> _SHIFTS[name] & _MASK for name in options]
    return options[scores.index(max(scores))]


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


@cache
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


def tag(tokens: list[str], lexicon: dict[str, str] = _LEXICON, choose: Chooser = _likeliest) -> list[str]:
    """One tag for each token of a sentence, given in its own letter case."""
    words = [token.lower() for token in tokens]
    classes = [lexicon[word] or word_class(word, "") for word in words] + ["$", "$"]
    words += ["$", "$"]
    tags: list[str] = []
    for index, token in enumerate(tokens):
        options = choices(classes[index])
        if index and token[0].isupper() and options[0] in ("NN", "JJ", "NNS") and "NNP" not in options:
            options += ("NNP",)
        if len(options) == 1:
            tags.append(options[0])
        else:
            tags.append(choose(options, features(tokens, words, classes, tags)))
    return tags
