"""The labels on the drafts."""

from corpus import Row
from prosecheck.document.model import Document, Span

READING_TELLS = """significance-inflation participial-tail vague-attribution copula-avoidance binary-contrast
forced-triad synonym-cycling hidden-actor faux-insight aphorism rhetorical-setup colon-reveal throat-clearing
recap-ending feeling-not-mechanism name-dropping formulaic-challenges false-range staccato signposting
anaphora""".split()


def labelled_spans(row: Row, document: Document) -> list[tuple[str, int, int]]:
    """Each label widened to its sentences, since two readers seldom quote the same words of one."""
    sentences = [sentence.locate() for block in document.blocks for sentence in block.sentences]
    spans = []
    for label in row.get("labels", []):
        start = row["text"].index(label["quote"])
        end = start + len(label["quote"])
        touched = [place for place in sentences if place.start < end and start < place.end] or [
            Span(start, end)
        ]
        spans.append((label["rule"], touched[0][0], touched[-1][1]))
    return spans
