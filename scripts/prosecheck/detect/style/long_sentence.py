"""Sentences over the limit. The hook runs this rule too, so it imports little."""

from collections.abc import Iterator

from prosecheck.detect.scan import Scan, hit_on
from prosecheck.document.model import Sentence
from prosecheck.findings import Hit


def long_sentence(scan: Scan) -> Iterator[Hit]:
    limit = scan.config.values["style.max_sentence_length"]
    for sentence in scan.document.own_sentences:
        if len(sentence.words) > limit and not _is_quotation(sentence):
            advice = (
                "Split it at a semicolon." if "; " in sentence.text else "Split it where the thought turns."
            )
            yield hit_on(sentence, f"{len(sentence.words)} words; the limit is {limit}. {advice}")


def _is_quotation(sentence: Sentence) -> bool:
    """Mostly somebody else's words, which the writer cannot split."""
    parts = sentence.text.split('"')
    opens_inside = len(parts) % 2 == 0 and not (parts[0] == "" or parts[0][-1] in " (")
    is_inch_mark = opens_inside and parts[0][-1].isdigit()
    return not is_inch_mark and sum(map(len, parts[0 if opens_inside else 1 :: 2])) > len(sentence.text) / 2
