"""Who "you" and "we" are, and what an opening "this" or "it" stands for."""

from collections.abc import Iterator

from prosecheck.core.findings import LOW, Hit
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan, hit_in, hit_on, hit_on_tokens
from prosecheck.document.model import HEADING, PARAGRAPH, Sentence

_WE = frozenset("we we'll we're we've we'd our ours us".split())
_YOU = frozenset("you you'll you're you've you'd your yours".split())
_HANDS_ON = (
    "click|open|run|install|type|enter|press|select|download|save|edit|copy|paste|create|configure|set up"
    "|restart|start|navigate|log in|sign in|deploy|check|verify|add"
)
_STEP = (
    r"^(?:(?:first|next|then|now|finally|after that|afterwards?),? )?"
    rf"(?P<who>we|you)(?:'ll| will| should| must| can| need to| have to)?"
    rf"(?: now| then| first)? (?:{_HANDS_ON})\b"
)
_EFFECTS = (
    "mean|make|cause|lead|result|allow|enable|ensure|help|prevent|improve|reduce|increase|create|break|require"
    "|affect|matter|happen|fail|work|slow|speed"
)
# After these verbs the subject is a cause, so the reader has to know which one.
_CONSEQUENCE = (
    r"(?P<pronoun>this|it) (?:also |often |then )?"
    rf"(?:(?:can|could|may|might|will|would) (?:{_EFFECTS})|(?:{_EFFECTS})s(?! my)|made|caused|led to|allowed"
    r"|is (?:important|why|because|bad|useful|a problem|problematic))\b"
)
# These take the whole sentence before as their subject, and readers know it.
_SUMS_UP = ("mean", "means", "because", "why", "works")
_TWO_CLAIMS = r"[,;] (?:but|while|whereas|although|and (?:the|it|they|each|we|you)) "
_EMPTY_IT = r"^it .*\b(?:to|that|when|if|whether|how|what|sense)\b"


def reader_address(scan: Scan) -> Iterator[Hit]:
    if not scan.sentences_with(*_WE):
        return
    sentences = scan.full_sentences
    steps: dict[str, list[Sentence]] = {"we": [], "you": []}
    for sentence in sentences:
        if step := built_in(_STEP).match(sentence.lower):
            steps[step["who"]].append(sentence)
    fewer, more = sorted(steps, key=lambda who: len(steps[who]))
    least = max(1, scan.config.option("you-we-balance", "min_steps"))
    # A few of each, far apart in a long text, are the authors' choices and the reader's options.
    if len(steps[fewer]) >= least and len(steps[fewer]) + len(steps[more]) >= len(sentences) / 10:
        counts = f'"we" takes {len(steps["we"])} steps and "you" takes {len(steps["you"])}'
        yield hit_on(steps["we"][0], f'Here {counts}. Give the reader\'s steps to "you".')
        return
    ours = [sentence for sentence in sentences if not _WE.isdisjoint(sentence.tokens)]
    yours = sum(not _YOU.isdisjoint(sentence.tokens) for sentence in sentences)
    share = scan.config.option("you-we-balance", "max_we_share")
    # A story or a paper says "we" throughout, and has no reader to put first.
    has_reader = yours > 0 or len(steps["we"]) > least
    if has_reader and len(ours) >= 4 and len(ours) > share * len(sentences) and yours * 4 < len(ours):
        message = f'{len(ours)} of {len(sentences)} sentences are about "we", and {yours} about "you".'
        yield hit_on(ours[0], f"{message} Say what the reader gets or does.", severity=LOW)


def unclear_referent(scan: Scan) -> Iterator[Hit]:
    for sentence in scan.sentences_with("this", "it"):
        block = sentence.block
        opening = built_in(_CONSEQUENCE).match(sentence.lower)
        if not opening or block.kind != PARAGRAPH or built_in(_EMPTY_IT).match(sentence.lower):
            continue
        word = sentence.text[: opening.end("pronoun")]
        if _opens_section(scan, sentence):
            yield hit_on_tokens(sentence, 0, 0, f'Nothing in this section says what "{word}" is. Name it.')
        elif opening["pronoun"] == "it":
            continue
        elif (earlier := built_in(_CONSEQUENCE).match(_before(sentence))) and earlier["pronoun"] == "this":
            yield hit_on_tokens(sentence, 0, 0, f'A second bare "{word}" points at the first. Add the noun.')
        elif built_in(_TWO_CLAIMS).search(_before(sentence)) and not opening[0].endswith(_SUMS_UP):
            message = f'"{word}" could be several things in the sentence before. Add the noun.'
            yield hit_in(block, sentence.start, sentence.start + len(word), message, severity=LOW)


def _opens_section(scan: Scan, sentence: Sentence) -> bool:
    """With no code or picture to point at. Under a heading that is code, a reference page says "This"."""
    block, document = sentence.block, scan.document
    if sentence.start:
        return False
    above = document.blocks[block.index - 1] if block.index else None
    if above is None:
        return not document.elements or document.elements[0].start >= block.span.start
    between = document.source[above.span.end : block.span.start]
    return above.kind == HEADING and "\ufffc" not in above.text and not between.strip("#=-*_~^+\"'` \t\r\n")


def _before(sentence: Sentence) -> str:
    """The sentence before it in its paragraph."""
    return (
        sentence.block.lower[max(0, sentence.start - 400) : sentence.start].rstrip(". ").rpartition(". ")[2]
    )
