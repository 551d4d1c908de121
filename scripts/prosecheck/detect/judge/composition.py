"""What the Judge asks of single sentences and paragraphs, after Strunk and White."""

from collections.abc import Iterator
from itertools import groupby

from prosecheck.core.findings import Hit
from prosecheck.detect.fixing.safety import is_quoted
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan, hit_on, hit_on_tokens
from prosecheck.document.model import Sentence
from prosecheck.language.tagger import FINITE

_SUBJECT = r"(?:i|we|you|he|she|it|they|there|this|that|the|a|an|my|our|his|her|their|its)\b"
_LOOSE_JOINT = rf", (?:(?:and|but|so|while) (?:then )?(?={_SUBJECT})|(?:which|who) )"
_OPENS_BOUND = r"(?:if|when|while|because|although|though|since|after|before|once|unless|as)\b"
_ACTORS = frozenset("the a an our my your his her their its me us him them".split())
_NO_ACTORS = frozenset(
    """time end way factor default name use fact number amount same following addition presence absence lack
    need""".split()
)
# "Followed by a comma" names no one who acts.
_RELATIONS = frozenset(
    """followed preceded separated delimited surrounded accompanied multiplied divided replaced represented
    indexed sorted ordered grouped bounded prefixed terminated identified denoted""".split()
)


def passive_sentence(scan: Scan) -> Iterator[Hit]:
    """Only a main clause that names its actor, since that one can always be turned round."""
    for sentence in scan.document.own_sentences:
        tokens = sentence.tokens
        for auxiliary, participle, _ in sentence.passives if sentence.is_complete else ():
            by, article, noun = [*tokens[participle + 1 : participle + 4], "", "", ""][:3]
            is_name = article.isalpha() and sentence.cased[participle + 2].istitle()
            if by != "by" or not (article in _ACTORS or is_name) or noun in _NO_ACTORS:
                continue
            is_main = FINITE.isdisjoint(sentence.tags[: max(0, auxiliary - 1)]) and not (
                {"that", "which", "who", "to"} & set(tokens[max(0, auxiliary - 2) : auxiliary])
            )
            start, end = sentence.spans[auxiliary][0], sentence.spans[participle][1]
            if is_main and tokens[participle] not in _RELATIONS and not is_quoted(sentence.block, start, end):
                yield hit_on_tokens(sentence, auxiliary, participle + 1)


def loose_sentences(scan: Scan) -> Iterator[Hit]:
    fewest = max(2, scan.config.option("loose-sentences", "in_a_row"))
    for block in scan.document.paragraphs:
        for is_loose, group in groupby(block.sentences, _is_loose):
            run = list(group)
            if is_loose and len(run) >= fewest:
                message = (
                    f"{len(run)} sentences running hang a second clause on the first. Recast one or two."
                )
                yield hit_on(run[0], message, run[-1])


def _is_loose(sentence: Sentence) -> bool:
    joint = built_in(_LOOSE_JOINT).search(sentence.lower)
    if not joint or '"' in sentence.text or built_in(_OPENS_BOUND).match(sentence.lower):
        return False
    at = sentence.start + joint.start()
    verbs = [span[0] for span, tag in zip(sentence.spans, sentence.tags, strict=True) if tag[0] in "VM"]
    return bool(verbs) and verbs[0] < at < verbs[-1]


def long_paragraph(scan: Scan) -> Iterator[Hit]:
    limit = scan.config.option("long-paragraph", "max_sentences")
    for block in scan.document.paragraphs:
        if len(block.sentences) > limit:
            message = f"This opens a paragraph of {len(block.sentences)} sentences; the limit is {limit:g}."
            yield hit_on(block.sentences[0], f"{message} Break it where the topic turns.")


def point_of_view(scan: Scan) -> Iterator[Hit]:
    """The formal "one", in a paragraph that calls the reader "you"."""
    for sentence in scan.sentences_with("one"):
        block = sentence.block
        generic = (
            r"(?:^|, |\b(?:if|when|then|where) )(one) (?:should|must|can|could|might|may|needs to) (?!be\b)"
        )
        match = built_in(generic).search(sentence.lower)
        if match and built_in(r"\byour?\b").search(block.lower):
            start, end = sentence.start + match.start(1), sentence.start + match.end(1)
            if not is_quoted(block, start, end):
                message = 'This paragraph calls the reader both "you" and "one". Keep to "you".'
                yield Hit(block.index, *block.locate(start, end), message)
