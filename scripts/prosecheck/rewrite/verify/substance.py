"""Whether a stretch reports something, or only comments on the text around it.

No rule knows every slogan, and an editor rightly cuts more of them than the check names.
"""

import re
from typing import NamedTuple

from prosecheck.document.model import ITEM, PARAGRAPH, Sentence, Span
from prosecheck.language.words import FUNCTION_WORDS, OPAQUE
from prosecheck.rewrite.verify.version import stems_of

_OPENS = r"(?:^|[:;—,] )(?:(?:and|but|so|please|just) )?"
_WARNING = re.compile(
    rf"{_OPENS}(?:(?:do not|don't|never) (?!just|get me|worry|believe|hesitate|take my|miss|have|know|again)"
    r"(?!\w+(?:ed|[^s]s)\b)|avoid |make sure|be (?:sure|careful|aware)|beware|always (?!\w+(?:ed|s)\b)"
    r"|(?:warning|caution|caveat|danger) ?:)"
    r"|\b(?:must not|mustn't|you must|should (?:not|never)(?! have)|you shouldn't|at your own risk"
    r"|(?:can't|cannot) be (?:undone|reversed|recovered)|irreversibl[ey])\b"
)
_POINTS_BACK = re.compile(r"(?:(?:and|but|so) )?(?:this|that|these|it|here|none of|both|sometimes)\b")
_CONTRAST = re.compile(r"(?:\b(?:is|are|was|were)(?: not|n't)|'s not|'re not|— not|^not|not (?:just|only))\b")
_CONDITION = re.compile(r"\b(?:if|unless|until|because|before|after|only|so|without|while|when|once)\b")
_COMMENTARY = stems_of(
    """matter real point lesson insight interesting important key pattern principle question answer
    fundamental thing simple truth worth exactly difference story future journey power powerful shift
    transform deep honest genuine actually essential crucial good hard idea way kind part beauty magic
    everything nothing something mean obvious sometimes demonstrate illustrate highlight reminder
    represent ultimate truly win""".split()
)
_ACTING = ("VB", "VBD", "VBN", "VBP", "VBZ")
_SCOPE = frozenset("every each all no both any first then also still yet already".split())
_EQUATION = re.compile(
    r"(?:\b(?:is|are|was|becomes?)|'s|'re)(?: not|n't)?(?: just)? (?:an?|the|what|where|how|about)\b"
)
_FIGURATIVE = re.compile(r"\b(?:like (?:an?|the)|(?:feels?|felt) like|as if)\b")
# Log odds, after a fit to model-labelled sentences of generated posts.
_BASE = -2.8
_POINTS = {
    "words": 0.6,
    "commentary": -2.7,
    "simile": -1.5,
    "you": -0.7,
    "scope": 1.1,
    "code": 1.0,
    "event": 1.3,
    "condition": 2.3,
    "order": 0.8,
    "equation": -1.7,
    "points back": -1.4,
    "contrast": -1.2,
    "question": -0.5,
    "item": 1.0,
    "closes": -1.0,
}


class Stretch(NamedTuple):
    """A sentence, or some of its clauses, by token."""

    sentence: Sentence
    first: int
    end: int

    @property
    def tokens(self) -> list[str]:
        return self.sentence.tokens[self.first : self.end]

    @property
    def _bounds(self) -> tuple[int, int]:
        return self.sentence.spans[self.first][0], self.sentence.spans[self.end - 1][1]

    @property
    def lower(self) -> str:
        return self.sentence.block.lower[slice(*self._bounds)]

    def locate(self) -> Span:
        return self.sentence.block.locate(*self._bounds)


def is_warning(stretch: Stretch) -> bool:
    return stretch.sentence.ending != "?" and bool(_WARNING.search(stretch.lower))


def substance(stretch: Stretch, stems: frozenset[str]) -> float:
    """Above 0, these stems more likely report something than not."""
    return sum(_POINTS[sign] * value for sign, value in _signs(stretch, stems).items()) + _BASE


def _signs(stretch: Stretch, stems: frozenset[str]) -> dict[str, float]:
    sentence, text = stretch.sentence, stretch.lower
    tagged = list(zip(stretch.tokens, sentence.tags[stretch.first : stretch.end], strict=True))
    deeds = [tag for word, tag in tagged if tag in _ACTING and word not in FUNCTION_WORDS]
    plain = stems - _COMMENTARY
    return {
        "words": min(len(plain), 12),
        "commentary": len(stems & _COMMENTARY) / max(len(stems), 4),
        "simile": bool(_FIGURATIVE.search(text)),
        "you": "you" in stretch.tokens,
        "scope": bool(deeds) and not _SCOPE.isdisjoint(stretch.tokens),
        "code": OPAQUE in text,
        "event": "VBD" in deeds or bool(sentence.passives),
        "condition": bool(deeds and _CONDITION.search(text)),
        "order": tagged[0][1] == "VB",
        "equation": bool(_EQUATION.search(text)),
        "points back": bool(_POINTS_BACK.match(text)),
        "contrast": bool(_CONTRAST.search(text)),
        "question": sentence.ending == "?",
        "item": sentence.block.kind == ITEM and len(sentence.block.sentences) == 1,
        "closes": sentence is sentence.block.sentences[-1] and sentence.block.kind == PARAGRAPH,
    }
