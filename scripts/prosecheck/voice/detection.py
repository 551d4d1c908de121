"""Which built-in voice a text is written in.

Each voice gathers evidence from its cue words, its headings and the text's shape.
The strongest wins if it reaches `_CLEAR`; otherwise the text is `technical`.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache

from prosecheck.document.model import CELL, CODE, HEADING, ITEM, PARAGRAPH, Block
from prosecheck.language.tagger import usual_tags
from prosecheck.language.words import FUNCTION_WORDS, OPAQUE
from prosecheck.metrics.habits import FIRST_PERSON, SECOND_PERSON, SINGULAR, Habits

DEFAULT = "technical"
_CLEAR = 1.0
_SAMPLE_SENTENCES = 600
_SAMPLE_CHARACTERS = 80_000

_CUES = {
    "pov": """i think, i believe, i'm convinced, i am convinced, my view, my opinion, i argue, i'd argue,
    i disagree, my position, my claim, wrong, mistake, myth, nonsense, overrated, waste, harmful,
    terrible, absurd, truth, frankly, should stop, need to stop, time to, time we, ought, nobody, critics,
    defenders, opponents, excuse, pretend, pretending, deserve, deserves, refuse, opinion, argument is,
    worse, bad idea, should, shouldn't, stop, believe, argue, conventional wisdom, lie, foolish, shame,
    the case for, people say, will say, i say, is not a, isn't a""",
    "reasoning": """propose, proposes, proposed, proposal, recommend, recommendation, trade-off,
    trade-offs, tradeoff, tradeoffs, alternative, alternatives, alternatively, drawback, drawbacks,
    downside, downsides, advantage, advantages, disadvantage, pros, cons, options are, two options,
    three options, option a, option b, second option, the other hand, would require, would be, we could,
    outweigh, outweighs, rationale, decision, adopt, on balance, risk, at the cost, this rfc""",
    "tutorial": """step, steps, tutorial, this guide, walkthrough, you'll, you will, let's, should see,
    you need, make sure, prerequisites, how to, once you, now that, you've, we'll, your terminal,
    following command, congratulations, you have, learn""",
    "narrative": """ago, that morning, that night, that day, that evening, next morning, next day,
    last week, last year, minutes later, hours later, days later, years later, by the time, turned out,
    realized, noticed, remember, learned, lesson, lessons, incident, outage, paged, woke, finally,
    eventually, suddenly, happened, root cause, rolled back""",
    "analytical": """%, percent, percentage, median, average, mean of, sample, survey, respondents,
    participants, findings, results, measured, correlation, correlated, significant, significantly,
    compared with, compared to, increased, decreased, rose, fell, baseline, dataset, datasets, analysis,
    the data, experiments, study, observed, percentile, confidence interval, statistically, outperforms,
    experimental, empirical, evidence, estimate, estimated, we find, we found, we show, accuracy, rate,
    trend, this paper, this work, we present, we introduce, we demonstrate, we propose, we study,
    we investigate, we prove, we evaluate, our method, our approach, our model, state-of-the-art, benchmarks,
    theoretical, empirically""",
    "reference": """returns, default, defaults, optional, required, parameter, parameters, specifies,
    boolean, integer, string, raises, throws, syntax, deprecated, if omitted, if set, must be, accepts,
    valid values, maximum""",
}
_HEADINGS = {
    "reasoning": """proposal, motivation, rationale, alternatives, drawbacks, trade-offs, tradeoffs,
    recommendation, decision, unresolved, options, context, pros, cons, consequences, risks, non-goals""",
    "tutorial": "step, tutorial, prerequisites, how to, getting started, before you, next steps, walkthrough",
    "narrative": "timeline, incident, postmortem, post-mortem, lessons, what happened, root cause, learned",
    "analytical": "results, findings, method, methodology, analysis, limitations, survey, benchmark",
    "reference": """parameters, arguments, returns, return value, syntax, synopsis, options, reference,
    api, errors, fields, properties, flags, specification, exit status""",
}
_COMMANDS = frozenset(
    """add apply build change check choose click clone configure confirm connect copy create cut delete
    download drag edit enable enter go install launch log make mix navigate open paste pick place pour press
    put remove repeat replace restart run save select set start stir try turn type update verify visit wait
    write""".split()
)
_OBJECT_OPENERS = frozenset("the a an your it them each".split())
_SEQUENCE = frozenset("first next then now finally second third".split())
_IRREGULAR_PAST = frozenset(
    """was were had did said went came took got saw knew thought told felt began found made gave ran stood
    sat woke broke kept spent wrote didn't wasn't couldn't hadn't""".split()
)
_PRESENT = frozenset("is are has does can will isn't doesn't it's".split())
_SOMEONE_DID = re.compile(r" (?:i|we|he|she|they) \w+[^e\W]e(?=d\b)")
_DID_SOMETHING = re.compile(r"ed(?<=[^e\W]ed) (?:the|an?|it|them|his|her|our)(?= )")
_MIGHT_HAVE_BEEN = re.compile(r"(?:ould|might|may)(?:n't| not)? have (?:\w+ly |also |been )?\w+")
_FIGURE = re.compile(r"\d[\d.,]*")


def detect_voice(habits: Habits, tone: dict[str, float]) -> str:
    scores = evidence(habits, tone)
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= _CLEAR else DEFAULT


def evidence(habits: Habits, tone: dict[str, float]) -> dict[str, float]:
    blocks = habits.document.own_blocks
    text = _spaced(habits.tokens[:: len(habits.tokens) // _SAMPLE_SENTENCES + 1])
    cues = _cue_strengths(text)
    titles = [block for block in blocks if block.kind == HEADING or _is_plain_title(block)]
    headings = _spaced(sentence.tokens for block in titles for sentence in block.sentences)
    titled = {
        name: min(3, sum(f" {cue} " in headings for cue in _listed(_HEADINGS[name]))) for name in _HEADINGS
    }

    def per_100(count: int) -> float:
        return 100 * count / (habits.words + 20)

    first, second = per_100(habits.count(FIRST_PERSON)), per_100(habits.count(SECOND_PERSON))
    figures = per_100(sum(count for token, count in habits.counts.items() if _FIGURE.fullmatch(token)))
    commands, steps = _instructions(habits)
    past = _past_share(text)
    listings = per_100(sum(element.kind == CODE for element in habits.document.elements))
    names = per_100(habits.counts[OPAQUE])
    is_personal = habits.count(SINGULAR) > 0 or not (listings or names)
    works_along = _ramp(listings, 0, 0.6) * _ramp(first + second, 1, 3)
    is_friendly = _ramp(tone["warmth"], 0.3, 0.55) * _ramp(tone["formality"], 0.72, 0.5)
    return {
        "pov": 0.45 * cues["pov"] * (1 if is_personal else 0.5) * _ramp(first + second, -4, 1),
        "reasoning": 0.33 * cues["reasoning"] + 0.35 * titled["reasoning"],
        "tutorial": (0.3 + 0.3 * works_along) * cues["tutorial"]
        + 0.25 * titled["tutorial"]
        + 2.5 * commands
        + _ramp(commands, 0, 0.15) * _ramp(second, 1, 5) * 0.7
        + 0.1 * min(steps, 4),
        "narrative": _ramp(past, 0.35, 0.7) * (1.25 + 0.15 * cues["narrative"]) + 0.3 * titled["narrative"],
        "analytical": 0.35 * cues["analytical"] * (1 + 0.5 * _ramp(figures, 1, 6))
        + 0.2 * titled["analytical"],
        "reference": (
            0.2 * cues["reference"]
            + 0.2 * titled["reference"]
            + 1.5 * _entry_share(habits)
            + 0.3 * _ramp(names, 2, 10)
        )
        * (1 - 0.7 * _ramp(first + second, 0.5, 4)),
        # Any kind can be written warmly, so friendliness alone only just clears the bar.
        "conversational": is_friendly * (1.05 + 0.3 * _ramp(tone["formality"], 0.35, 0.15)),
    }


def _ramp(value: float, none: float, full: float) -> float:
    return min(1.0, max(0.0, (value - none) / (full - none)))


def _is_plain_title(block: Block) -> bool:
    """Plain text has no headings, only short lines without a full stop."""
    return block.kind == PARAGRAPH and block.word_count <= 8 and block.text[-1].isalnum()


@cache
def _listed(cues: str) -> list[str]:
    return [cue.strip() for cue in cues.split(",")]


def _spaced(sentences: Iterable[list[str]]) -> str:
    return f" {' '.join(map(' '.join, sentences))} "[:_SAMPLE_CHARACTERS]


def _cue_strengths(text: str) -> dict[str, float]:
    """Square roots of rates, so that several cues outweigh one that is only the text's subject."""
    counts = Counter(text.split())
    hundreds = max(1.0, counts.total() / 100)

    def count(cue: str) -> int:
        if " " not in cue:
            return counts[cue]
        return text.count(f" {cue} ") if all(word in counts for word in cue.split()) else 0

    return {name: sum(math.sqrt(count(cue) / hundreds) for cue in _listed(_CUES[name])) for name in _CUES}


def _instructions(habits: Habits) -> tuple[float, int]:
    """The share of sentences that tell the reader to act, and how many of those are steps in an order."""
    commands = steps = 0
    for sentence, tokens in zip(habits.sentences, habits.tokens, strict=True):
        is_sequenced = bool(tokens) and tokens[0] in _SEQUENCE
        opening = [token for token in tokens[1:3] if token != ","] if is_sequenced else tokens
        if _is_command(opening) and (sentence.block.kind != ITEM or sentence.block.setting.ordered):
            commands += 1
            steps += is_sequenced or sentence.block.setting.ordered
    return commands / (len(habits.sentences) + 2), steps


def _is_command(tokens: list[str]) -> bool:
    if len(tokens) < 2 or tokens[0] in FUNCTION_WORDS:
        return False
    return tokens[0] in _COMMANDS or (tokens[1] in _OBJECT_OPENERS and "VB" in usual_tags(tokens[0]))


def _past_share(text: str) -> float:
    """Judged on verbs that show their tense without a tagger."""
    text, supposed = _MIGHT_HAVE_BEEN.subn("", text)  # What would have happened is argued, not told.
    tokens = text.split()
    text, regular = _SOMEONE_DID.subn(" ", text)
    past = sum(map(_IRREGULAR_PAST.__contains__, tokens)) + regular + len(_DID_SOMETHING.findall(text))
    return past / (past + supposed + sum(map(_PRESENT.__contains__, tokens)) + 1)


def _entry_share(habits: Habits) -> float:
    """The share of blocks that are entries to look up: table cells, and headings or items that name code."""
    blocks = habits.document.own_blocks
    entries = sum(
        0.5 if block.kind == CELL else block.kind in (HEADING, ITEM) and _names_code(block.text)
        for block in blocks
    )
    return entries / (len(blocks) + 2)


def _names_code(text: str) -> bool:
    first = text.partition(" ")[0]
    return first.startswith((OPAQUE, "-")) or "(" in first[1:] or "_" in first
