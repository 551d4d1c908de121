"""What identifies a place once its lines have moved. Users' files store this, so it must not change."""

from bisect import bisect_right
from functools import lru_cache
from zlib import crc32

from prosecheck.document.model import Block

_QUOTE_LENGTH = 60


@lru_cache(maxsize=8)  # One endless sentence may hold every finding.
def checksum(sentence: str) -> str:
    return f"{crc32(sentence.encode('utf-8', 'replace')):08x}"


def words_and_sentence(block: Block, start: int, end: int, typed: str) -> tuple[str, str]:
    """A block's text has no markup and no line ends, so wrapping and indenting leave both the same.

    `typed` stands in for the words of a stretch that is all markup. The sentence is given as its checksum.
    """
    start, end = block.index_of(start), block.index_of(end)
    words = block.text[start:end] or typed
    number = bisect_right(block.sentences, start, key=lambda sentence: sentence.start)
    sentence = block.sentences[max(0, number - 1)].text if block.sentences else block.text
    return " ".join(words.replace("\ufffc", "…").split())[:_QUOTE_LENGTH], checksum(sentence)
