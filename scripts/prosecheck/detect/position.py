"""Where a sentence stands: some habits are habits only at an opening or a close."""

from prosecheck.document.model import HEADING, Document, Sentence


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
        if len(paragraphs) > 2 and paragraphs[-1].word_count < 16:
            self._near_close = paragraphs[-2].index
        else:
            self._near_close = self._closing

    def opens(self, sentence: Sentence) -> bool:
        return sentence.block.index == self._opening and sentence in sentence.block.sentences[:2]

    def closes(self, sentence: Sentence) -> bool:
        """In the last paragraph, or in the one before where the last is a line or so."""
        block = sentence.block
        if not self._near_close <= block.index <= self._closing:
            return False
        return sentence in block.sentences[-4:] or block.index != self._opening

    def is_last(self, sentence: Sentence) -> bool:
        return self.closes(sentence) and sentence is sentence.block.sentences[-1]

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
