"""The share of passive sentences."""

from collections.abc import Iterator

from prosecheck.core.findings import LOW, Hit
from prosecheck.detect.sampling import share_exceeds
from prosecheck.detect.scan import Scan, hit_on
from prosecheck.document.model import Sentence


def passive_share(scan: Scan) -> Iterator[Hit]:
    limit = scan.config.values["style.passive_voice_threshold"]
    if limit is None:
        limit = 100 - scan.config.values["style.target_active_voice_pct"]
    if scan.readability.passive_main_clause_pct <= limit:
        return
    sentences = scan.full_sentences
    passive = [sentence for sentence in sentences if sentence.is_passive]
    enough = len(passive) >= max(1, scan.config.option("passive-voice", "min_passives"))
    if enough and share_exceeds(len(passive), len(sentences), limit):
        message = (
            f"{len(passive)} of {len(sentences)} full sentences are passive "
            f"({len(passive) / len(sentences):.0%}; the limit is {limit:g}%). "
            "Put the one who acts first, starting here."
        )
        # Reference text and reports of method pass the limit and read well, so twice as many is the fault.
        is_heavy = share_exceeds(len(passive), len(sentences), min(2 * limit, (limit + 100) / 2))
        yield hit_on(max(passive, key=_ease_of_mending), message, severity="" if is_heavy else LOW)


def _ease_of_mending(sentence: Sentence) -> tuple[bool, int]:
    return any(passive.names_actor for passive in sentence.passives), -len(sentence.words)
