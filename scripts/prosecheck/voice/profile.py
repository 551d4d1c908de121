"""A voice, whichever shape its file has. Every field is plain data, so that the cache can hold it."""

from typing import Any, NamedTuple

Bounds = tuple[float, float]
_CONTRACTS = {"Nearly always contracts": True, "Often contracts": True, "Seldom contracts": False}


class Profile(NamedTuple):
    """None, or an empty collection, means that the profile does not say."""

    name: str
    description: str
    tone: dict[str, float]
    contractions: bool | None
    first_person: bool | None
    second_person: bool | None
    questions: bool | None
    mix_short: bool | None
    you_pct: float | None  # "You" as a share of "you" and "we" together.
    shortest_sentence: float | None
    longest_sentence: float | None
    longest_similar_run: float | None
    ranges: dict[str, Bounds]  # What words such as `medium` allow, by the name of the measurement.
    measurements: dict[str, float]
    sample_confidence: str
    preferred_starters: list[str]
    avoided_starters: list[str]
    prefer: list[str]
    avoid: list[str]
    signature_phrases: list[str]
    domain_terms: list[str]
    habits: list[str]  # In words, for whoever writes in this voice.
    passages: list[str]
    tolerated: dict[str, Bounds]  # By the name of a tone or a measurement.
    data: dict[str, Any]  # The whole file, with the keys that only a model reads.

    def tolerates(self, name: str, value: float) -> bool:
        """Whether the writer's own samples go as far."""
        return name in self.tolerated and self.tolerated[name][0] <= value <= self.tolerated[name][1]

    @property
    def contracts(self) -> bool | None:
        """What any part of the profile says of contractions. Only `contractions` binds a draft."""
        if self.contractions is not None:
            return self.contractions
        if (rate := self.measurements.get("contractions_per_100_words")) is not None:
            return rate > 0
        said = (does for words, does in _CONTRACTS.items() if any(words in habit for habit in self.habits))
        return next(said, None)

    @property
    def sentence_words(self) -> float | None:
        """The mean length of a sentence. A range that is open at one end counts as five words wide."""
        if "sentence_length_mean" not in self.ranges or "sentence_length_mean" in self.measurements:
            return self.measurements.get("sentence_length_mean")
        low, high = self.ranges["sentence_length_mean"]
        return low + 2.5 if high == float("inf") else (low + high) / 2 if low else high - 2.5

    @property
    def is_conversational(self) -> bool:
        formality = self.tone.get("formality")
        if self.contractions is None:
            return formality is not None and formality <= 0.35
        return self.contractions and (formality is None or formality <= 0.5)
