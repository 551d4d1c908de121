"""Words that are harmless alone and a habit in a heap."""

from collections.abc import Iterator
from itertools import groupby

from prosecheck.core.findings import Hit
from prosecheck.detect.scan import Scan, hit_on_tokens

_TRANSITIONS = {
    "furthermore": 1,
    "moreover": 1,
    "additionally": 1,
    "notably": 1,
    "importantly": 1,
    "consequently": 1,
    "in addition ,": 2,
    "what's more ,": 2,
    "on top of that ,": 4,
}
_STOCK_COMPOUNDS = frozenset(
    """cross-functional client-facing customer-facing decision-making high-quality high-impact
    high-performing high-performance end-to-end real-time long-term well-known future-proof future-ready
    best-in-class world-class cutting-edge next-generation next-gen state-of-the-art mission-critical
    user-friendly cost-effective value-added forward-thinking forward-looking fast-paced detail-oriented
    enterprise-grade production-ready battle-tested purpose-built industry-leading action-packed
    thought-provoking well-rounded best-of-breed lightning-fast feature-rich easy-to-use""".split()
)
# Plain terms on their own, which only lengthen a pile that another compound has begun.
_PLAIN_COMPOUNDS = frozenset(
    "real-time long-term well-known end-to-end high-performance state-of-the-art".split()
)
_STOCK_HEADS = frozenset(
    "data results ai customer user mission purpose value growth impact insight people".split()
)
_STOCK_TAILS = frozenset("driven centric focused oriented powered first led".split())


def transitions(scan: Scan) -> Iterator[Hit]:
    numbers = sorted({n for opener in _TRANSITIONS for n in scan.places.get(_longest_word(opener), ())})
    found = [(n, size) for n in numbers if (size := _transition_size(scan.sentences[n].tokens))]
    reach = scan.config.option("filler-transition", "within_sentences")
    for index, (number, size) in enumerate(found):
        if any(0 < abs(other - number) <= reach for other, _ in found[max(0, index - 1) : index + 2]):
            yield hit_on_tokens(scan.sentences[number], 0, size - 1)


def _longest_word(phrase: str) -> str:
    return max(phrase.split(), key=len)


def _transition_size(tokens: list[str]) -> int:
    return max(_TRANSITIONS.get(" ".join(tokens[:length]), 0) for length in (1, 3, 5))


def compounds(scan: Scan) -> Iterator[Hit]:
    stock = {token for token in scan.places if "-" in token and _is_stock(token)}
    per_sentence = scan.config.option("hyphenated-pairs", "per_sentence")
    per_paragraph = scan.config.option("hyphenated-pairs", "per_paragraph")
    for _, group in groupby(scan.sentences_with(*stock), key=lambda sentence: sentence.block):
        kinds = {sentence: stock.intersection(sentence.tokens) for sentence in group}
        in_paragraph = set().union(*kinds.values())
        for sentence, in_sentence in kinds.items():
            if _is_pile(in_sentence, per_sentence) or _is_pile(in_paragraph, per_paragraph):
                for index, token in enumerate(sentence.tokens):
                    if token in stock:
                        message = f'"{token}" is one of several stock compounds. Say what it means here.'
                        yield hit_on_tokens(sentence, index, index, message)


def _is_stock(compound: str) -> bool:
    head, _, tail = compound.partition("-")
    return compound in _STOCK_COMPOUNDS or (head in _STOCK_HEADS and tail in _STOCK_TAILS)


def _is_pile(kinds: set[str], size: float) -> bool:
    return len(kinds) >= size and not kinds <= _PLAIN_COMPOUNDS
