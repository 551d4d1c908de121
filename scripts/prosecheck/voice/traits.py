"""Comparing what a profile says in words: its tone, its yes-or-no habits and its limits."""

from collections.abc import Iterator
from itertools import groupby

from prosecheck.config.model import Config
from prosecheck.document.model import Sentence
from prosecheck.language.words import TOKEN
from prosecheck.metrics.habits import (
    FIRST_PERSON,
    PLURAL,
    SECOND_PERSON,
    SHORT_SENTENCE_WORDS,
    SINGULAR,
    Habits,
)
from prosecheck.voice import mismatch as kinds
from prosecheck.voice.contractions import full_forms
from prosecheck.voice.mismatch import MAJOR, MINOR, Mismatch, grade_of
from prosecheck.voice.profile import Profile
from prosecheck.voice.wording import tally

# Each tone's rule, and how a draft above and below the profile sounds.
_TONES = {
    "formality": (kinds.FORMALITY, "More formal", "More casual"),
    "confidence": (kinds.CONFIDENCE, "More assertive", "More hesitant"),
    "warmth": (kinds.PRONOUNS, "More personal", "More distant"),
    "energy": (kinds.ENERGY, "More excited", "Flatter"),
    "complexity": (kinds.COMPLEXITY, "Denser", "Simpler"),
}
_NEARLY_EQUAL_WORDS = 2


def compare_traits(
    habits: Habits, tone: dict[str, float], profile: Profile, config: Config
) -> Iterator[Mismatch]:
    for name, target in profile.tone.items():
        rule, higher, lower = _TONES[name]
        grade = grade_of(abs(tone[name] - target), config.option(rule, "tone_gap"))
        if grade and not profile.tolerates(name, tone[name]):
            is_above = tone[name] > target
            sounds = higher if is_above else lower
            statement = f"{sounds} than the voice: {name} {tone[name]:.2f} against {target:.2f}."
            yield Mismatch(rule, grade, statement, name, is_above)
    for compare in (_contractions, _persons, _balance, _questions, _lengths, _similar_runs, _starters):
        yield from compare(habits, profile, config)


def _is_a_habit(count: int, habits: Habits) -> bool:
    """More than a slip or two."""
    return count >= 2 and count >= habits.words / 200


def _contractions(habits: Habits, profile: Profile, config: Config) -> Iterator[Mismatch]:
    used = habits.count(habits.contractions)
    if profile.contractions is False and _is_a_habit(used, habits):
        statement = f"The voice has no contractions, and the draft has {used}."
        yield Mismatch(kinds.FORMALITY, MAJOR, statement, "contractions", True)
    # Their absence shows only where the writer had the choice, or had long enough to meet one.
    if profile.contractions and not used and (habits.words >= 150 or len(full_forms(habits)) >= 2):
        statement = "The voice uses contractions, and the draft has none."
        yield Mismatch(kinds.FORMALITY, MAJOR, statement, "contractions", False)


def _persons(habits: Habits, profile: Profile, config: Config) -> Iterator[Mismatch]:
    # A profile that rules out the first person and still gives "we" a share means "I".
    bars_only_i = profile.first_person is False and profile.you_pct is not None and profile.you_pct < 100
    for person, wanted, words, grade in (
        ("first", profile.first_person, SINGULAR if bars_only_i else FIRST_PERSON, MAJOR),
        ("second", profile.second_person, SECOND_PERSON, MINOR),
    ):
        used = habits.count(words)
        if wanted is False and _is_a_habit(used, habits):
            statement = f"The voice keeps out of the {person} person."
            yield Mismatch(
                kinds.PRONOUNS, grade, statement, "singular" if words is SINGULAR else person, True
            )
        if wanted and not used and habits.words >= config.option(kinds.PRONOUNS, "min_words"):
            statement = f"The voice speaks in the {person} person, and the draft never does."
            yield Mismatch(kinds.PRONOUNS, grade, statement, person, False)


def _balance(habits: Habits, profile: Profile, config: Config) -> Iterator[Mismatch]:
    you, we = habits.count(SECOND_PERSON), habits.count(PLURAL)
    if profile.you_pct is None or you + we < config.option(kinds.PRONOUNS, "min_pronouns"):
        return
    share = 100 * you / (you + we)
    if grade := grade_of(abs(share - profile.you_pct), config.option(kinds.PRONOUNS, "balance_gap")):
        statement = f'"You" is {share:.0f}% of "you" and "we" together, against {profile.you_pct:.0f}%.'
        yield Mismatch(kinds.PRONOUNS, grade, statement, "balance", share > profile.you_pct)


def _questions(habits: Habits, profile: Profile, config: Config) -> Iterator[Mismatch]:
    asked, sentences = habits.sentences_with("?"), len(habits.sentences)
    if profile.questions is False and asked >= max(2, sentences / 30):
        statement = f"The voice asks no questions, and the draft asks {asked}."
        yield Mismatch(kinds.QUESTIONS, MINOR, statement, "questions", True)
    if profile.questions and not asked and sentences >= config.option(kinds.QUESTIONS, "min_sentences"):
        statement = f"The voice asks questions, and the draft has none in {sentences} sentences."
        yield Mismatch(kinds.QUESTIONS, MINOR, statement, "questions", False)


def _lengths(habits: Habits, profile: Profile, config: Config) -> Iterator[Mismatch]:
    lengths = [len(sentence.words) for sentence in habits.sentences if sentence.is_complete]
    is_long_enough = len(lengths) >= config.option(kinds.COMPLEXITY, "min_sentences")
    if profile.mix_short and is_long_enough and min(lengths, default=0) > SHORT_SENTENCE_WORDS:
        statement = f"The voice mixes in short sentences, and the shortest here has {min(lengths)} words."
        yield Mismatch(kinds.COMPLEXITY, MINOR, statement, "length", True)
    over = sum(length > profile.longest_sentence for length in lengths) if profile.longest_sentence else 0
    under = sum(length < (profile.shortest_sentence or 0) for length in lengths)
    for count, side, limit in (
        (over, "over", profile.longest_sentence),
        (under, "under", profile.shortest_sentence),
    ):
        if count >= max(2, len(lengths) * config.option(kinds.COMPLEXITY, "outside_limits_pct") / 100):
            statement = (
                f"{count} of {len(lengths)} sentences are {side} the voice's limit of {limit:g} words."
            )
            yield Mismatch(kinds.COMPLEXITY, MINOR, statement, "length", side == "over")


def _similar_runs(habits: Habits, profile: Profile, config: Config) -> Iterator[Mismatch]:
    if (limit := profile.longest_similar_run) is None:
        return
    runs = [run for run in _runs(habits.sentences) if len(run) > limit]
    # Any long text has such a run by chance.
    if (
        runs
        and sum(map(len, runs)) >= len(habits.sentences) * config.option(kinds.VARIATION, "in_runs_pct") / 100
    ):
        run = max(runs, key=len)
        statement = (
            f"{len(run)} sentences in a row have about {len(run[0].words)} words; the voice allows {limit:g}."
        )
        yield Mismatch(kinds.VARIATION, MINOR, statement, "variation", False, run[0])


def _runs(sentences: list[Sentence]) -> Iterator[list[Sentence]]:
    for _, in_paragraph in groupby(sentences, key=lambda sentence: sentence.block):
        run: list[Sentence] = []
        for sentence in in_paragraph:
            if run and abs(len(sentence.words) - len(run[0].words)) > _NEARLY_EQUAL_WORDS:
                yield run
                run = []
            run.append(sentence)
        yield run


def _starters(habits: Habits, profile: Profile, config: Config) -> Iterator[Mismatch]:
    if avoided := _opened_by(habits, profile.avoided_starters):
        used = tally([(starter, len(sentences)) for starter, sentences in avoided.items()][:3])
        statement = f"The draft opens sentences in ways that the voice avoids: {used}."
        yield Mismatch(kinds.STARTERS, MINOR, statement, "starters", True, next(iter(avoided.values()))[0])
    is_long_enough = len(habits.sentences) >= config.option(kinds.STARTERS, "min_sentences")
    if profile.preferred_starters and is_long_enough and not _opened_by(habits, profile.preferred_starters):
        usual = ", ".join(f'"{starter}"' for starter in profile.preferred_starters[:4])
        statement = f"None of {len(habits.sentences)} sentences opens as the voice does ({usual})."
        yield Mismatch(kinds.STARTERS, MINOR, statement, "starters", False)


def _opened_by(habits: Habits, starters: list[str]) -> dict[str, list[Sentence]]:
    found = {}
    for starter in starters:
        wanted = TOKEN.findall(starter.lower().replace("’", "'").rstrip(".…, "))
        if wanted and habits.starters[wanted[0]]:
            pairs = zip(habits.sentences, habits.tokens, strict=True)
            if sentences := [sentence for sentence, tokens in pairs if tokens[: len(wanted)] == wanted]:
                found[starter] = sentences
    return found
