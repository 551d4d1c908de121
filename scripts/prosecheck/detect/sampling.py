"""What a figure for the whole document is taken on, and when it is more than chance."""

from prosecheck.document.model import Document, Sentence

# One-sided, 95%: a text that is on target is rarely told otherwise.
_STANDARD_ERRORS = 1.645


def full_sentences(document: Document) -> list[Sentence]:
    """The writer's own sentences, without labels, list fragments and dialogue."""
    sentences = []
    for block in document.own_blocks:
        in_speech = False
        for sentence in block.sentences if block.is_running else ():
            is_speech = in_speech or sentence.text[0] in "\"'" or sentence.text.endswith(('."', '?"', '!"'))
            in_speech ^= sentence.text.count('"') % 2 == 1
            if sentence.is_complete and len(sentence.words) >= 3 and not is_speech:
                sentences.append(sentence)
    return sentences


def share_exceeds(count: int, total: int, percent: float) -> bool:
    """Whether `count` in `total` is further above a share than chance would put it."""
    share = percent / 100
    return bool(count > total * share + _STANDARD_ERRORS * (total * share * (1 - share)) ** 0.5)


def margin_of_mean(spread: float, count: int) -> float:
    return float(_STANDARD_ERRORS * spread / (count - 1) ** 0.5) if count > 1 else float("inf")
