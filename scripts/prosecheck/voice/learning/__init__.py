"""Learning a profile from a writer's samples."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from prosecheck.config import ConfigLoader
from prosecheck.config.model import Config
from prosecheck.core.safe_text import shown_path
from prosecheck.document.model import Document
from prosecheck.metrics.tone import measure_tone
from prosecheck.voice import fingerprint
from prosecheck.voice.learning.fitting import fit
from prosecheck.voice.learning.mannerisms import describe_habits
from prosecheck.voice.learning.passages import choose_passages
from prosecheck.voice.learning.samples import confidence, habits_of, pieces, usable
from prosecheck.voice.learning.structure import learn_perspective, learn_structure, steady_measurements
from prosecheck.voice.learning.summary import description, summarize
from prosecheck.voice.learning.tells import FoundTells, TellFinder
from prosecheck.voice.learning.vocabulary import learn_vocabulary

DEFAULT_NAME = "my-voice"


class Analysis(NamedTuple):
    profile: dict[str, Any]  # Plain data, in the order of the file.
    summary: list[str]
    warnings: list[str]


def analyze(
    documents: Iterable[tuple[str, Document]],
    find_tells: TellFinder,
    name: str,
    config: Config | None,
    *,
    with_passages: bool = True,
) -> Analysis:
    """Each document comes with the name that messages call it by. Too little prose is a `ProseError`.

    `config` says what counts as a tell; without it, the built-in rules do.
    """
    config = config or ConfigLoader(use_files=False).for_path("-")
    samples, warnings = usable(documents)
    whole = habits_of(block for sample in samples for block in sample.document.own_blocks)
    parts, tells = pieces(samples, whole), FoundTells(samples, config, find_tells)
    trust = confidence(samples, whole.words)
    tone = {key: round(value, 2) for key, value in measure_tone(whole).items()}
    own_print = fingerprint.of_writer([sample.habits for sample in samples])
    profile: dict[str, Any] = {
        "name": name,
        "version": "1.0.0",
        "description": description(tone, whole),
        "analysis_source": {
            "sample_size": whole.words,
            "sample_count": len(samples),
            "confidence": trust.value,
            **({"notes": trust.reasons} if trust.reasons else {}),
        },
        "tone": tone,
        "vocabulary": learn_vocabulary(samples, whole, tells, config),
        "structure": learn_structure(samples, whole, parts, tells, config),
        "perspective": learn_perspective(whole, parts),
        "ai_tells_report": tells.report(whole),
        "measurements": {"sample_confidence": trust.level, **steady_measurements(whole, parts)},
        "fingerprint": fingerprint.stored(own_print),
    }
    fit(profile, samples, config)
    profile["habits"] = describe_habits(samples, whole)
    if with_passages and (passages := choose_passages(samples, whole, own_print, tells.marked)):
        profile["passages"] = passages
    elif with_passages:
        warnings.append("No passage was kept, since none of a paragraph's length is free of tells.")
    warnings += [
        f"{shown_path(path)} is full of tells. They are on the avoid list and none is preferred, "
        "but a cleaner sample would give a truer profile."
        for path in tells.crowded
    ]
    return Analysis(profile, summarize(profile, whole, trust), warnings)
