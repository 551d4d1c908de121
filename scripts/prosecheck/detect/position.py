"""Where a sentence stands: some habits are habits only at an opening or a close."""

from prosecheck.document.model import HEADING, Document, Sentence

_CLOSING_WORDS = 120


class Positions:
    def __init__(self, document: Document) -> None:
        # A title, a greeting, a sign-off or a row of hashtags is not where a piece opens or closes.
        paragraphs = [
            block
            for block in document.paragraphs
            if block.word_count > 2 and block.sentences[0].is_complete and not block.text.startswith("#")
        ]
        self._opening = paragraphs[0].index if paragraphs else -1
        self._closing = paragraphs[-1].index if paragraphs else -1
        self._near_close, words = self._closing, 0
        for block in reversed(paragraphs[1:]):
            if words > _CLOSING_WORDS:
                break
            self._near_close, words = block.index, words + block.word_count

    def opens(self, sentence: Sentence) -> bool:
        return sentence.block.index == self._opening and sentence in sentence.block.sentences[:2]

    def closes(self, sentence: Sentence) -> bool:
        """In the last paragraph, or in one that only a few lines follow."""
        block = sentence.block
        if not self._near_close <= block.index <= self._closing:
            return False
        return block.index != self._opening or sentence in block.sentences[-4:]

    def is_last(self, sentence: Sentence) -> bool:
        return sentence.block.index == self._closing and sentence is sentence.block.sentences[-1]

    def holds(self, where: str, first: Sentence, last: Sentence) -> bool:
        if where == "anywhere":
            return True
        if where == "heading":
            return first.block.kind == HEADING
        if where == "opening":
            return self.opens(first)
        if where == "closing":
            return self.closes(first)
        if where == "paragraph-start" and first is not first.block.sentences[0]:
            return False
        if where == "paragraph-end" and last is not last.block.sentences[-1]:
            return False
        return first.block.is_running
