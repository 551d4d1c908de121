"""Actions that are written as nouns: "the installation of"."""

from collections.abc import Iterator

from prosecheck.core.findings import LOW, Hit
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan, hit_on_tokens
from prosecheck.document.model import Sentence
from prosecheck.language.inflect import GERUND, inflect


def _pairs(text: str) -> dict[str, str]:
    return {noun: verb for noun, _, verb in (pair.partition(":") for pair in text.split())}


_ACTIONS = _pairs(
    """installation:install creation:create deletion:delete removal:remove utilization:use utilisation:use
    elimination:eliminate establishment:establish completion:complete preparation:prepare
    examination:examine investigation:investigate verification:verify validation:validate
    initialization:initialize activation:activate modification:modify identification:identify
    determination:determine submission:submit cancellation:cancel termination:terminate insertion:insert
    inspection:inspect migration:migrate optimization:optimize reduction:reduce adoption:adopt
    acquisition:acquire prevention:prevent simplification:simplify retrieval:retrieve inclusion:include
    promotion:promote dissemination:disseminate preservation:preserve exploration:explore
    enhancement:enhance facilitation:facilitate incorporation:incorporate mitigation:mitigate"""
)
# These often name a thing: "the implementation of the parser is in C". They count only beside an empty verb.
_THINGS_TOO = _pairs(
    """implementation:implement configuration:configure analysis:analyze evaluation:evaluate review:review
    assessment:assess calculation:calculate comparison:compare deployment:deploy execution:execute
    allocation:allocate conversion:convert selection:select measurement:measure development:develop
    authentication:authenticate generation:generate collection:collect integration:integrate"""
)
_VERBS = _ACTIONS | _THINGS_TOO
_EMPTY_VERB_BEFORE = (
    r"\b(?:(?:perform|conduct|undertake|effect)(?:s|ed|ing)?|carr(?:y|ies|ied|ying) out|undertook) $"
)
_EMPTY_VERB_AFTER = (
    r"(?:[\w'\ufffc-]+ ){1,5}(?:(?:is|was|be|been) (?:performed|conducted|done|carried out|undertaken"
    r"|accomplished|achieved)|(?:takes?|took) place|occurs|occurred)\b"
)


def nominalization(scan: Scan) -> Iterator[Hit]:
    for sentence in scan.sentences_with(*_VERBS):
        tokens = sentence.tokens
        places = [
            place
            for place in range(1, len(tokens) - 2)
            if tokens[place] in _VERBS
            and tokens[place + 1] == "of"
            and tokens[place - 1] in ("the", "a", "an")
        ]
        is_piled = len(places) > 1 and any(tokens[place] in _ACTIONS for place in places)
        for place in places if sentence.block.is_running else ():
            is_subject = place == 1 and tokens[place] in _ACTIONS and sentence.is_complete
            is_plain = is_subject or _has_empty_verb(sentence, place) or (is_piled and place == places[0])
            if sentence.cased[place].islower() and (is_plain or tokens[place] in _ACTIONS):
                verb = _VERBS[tokens[place]]
                gerund = inflect(verb, GERUND)
                message = (
                    f'"{tokens[place]}" hides the verb. Say who will "{verb}" what, or write "{gerund}".'
                )
                severity = "" if is_plain else LOW
                yield hit_on_tokens(
                    sentence, place - 1, place + 1, message, replacements=(gerund,), severity=severity
                )


def _has_empty_verb(sentence: Sentence, place: int) -> bool:
    before, after = sentence.tokens[max(0, place - 3) : place - 1], sentence.tokens[place + 2 : place + 12]
    return bool(
        built_in(_EMPTY_VERB_BEFORE).search(" ".join(before) + " ")
        or built_in(_EMPTY_VERB_AFTER).match(" ".join(after))
    )
