"""What a cut leaves wrong beside it: a small letter that opens a sentence, or "a" for "an".

Mending these changes the writer's letters, so they are offered as findings and not done unasked.
"""

import re
from collections.abc import Iterator

from prosecheck.core.findings import Edit
from prosecheck.judge.marks.manuscript import Manuscript
from prosecheck.language.inflect import article_for

_NEXT_WORD = re.compile(r"\s{0,9}[*_\"“]{0,3}([^\W\d_]+)(?![\w./-]*[\d_./]\w)")
_SENTENCE_START = re.compile(
    r"(?:[.?!][\"”’)*_]*\s+|(?:\A|[\r\n])[ \t>]*(?:(?:[-*+]|#+|\d+[.)])[ \t]+)?)[*_\"“]*\Z"
)
_ARTICLE = re.compile(r"(?<![\w'’./-])(an?|An?)\s+[*_\"“]*\Z")


def seams(manuscript: Manuscript) -> Iterator[tuple[Edit, str]]:
    """Each fix, in the offsets of the writer's text, with its reason."""
    text, seen = manuscript.clean.text, set()
    for cut in manuscript.marks.cuts:
        word = _NEXT_WORD.match(text, manuscript.clean.from_copy(cut.end))
        if not word or word.start(1) in seen:
            continue
        start = word.start(1)
        seen.add(start)
        before = "x" * (start > 20) + text[max(0, start - 20) : start]
        was_capital = manuscript.copy.text[cut.start : cut.start + 9].lstrip('~*_"“ ')[:1].isupper()
        opened = _SENTENCE_START.search(before)
        is_wrap = bool(re.search(r"[^\s.?!:\"”’)*_-][ \t]*(?:\r\n?|\n)[ \t>]*\Z", before))
        if was_capital and word[1].islower() and opened and not is_wrap:
            yield (
                Edit(start, word.end(), word[1].capitalize()),
                "After your cut, this word opens the sentence.",
            )
        elif fix := _article(before, start, word[1]):
            yield fix, f'After your cut, "{word[1]}" needs "{fix.text.lower()}".'


def _article(before: str, start: int, word: str) -> Edit | None:
    article, right = _ARTICLE.search(before), article_for(word)
    if not article or not right or right == article[1].lower():
        return None
    if article[1][0] == "A" and not _SENTENCE_START.search(before[: article.start()]):  # "Plan A".
        return None
    at = start - len(before) + article.start()
    return Edit(at, at + len(article[1]), right if article[1].islower() else right.capitalize())
