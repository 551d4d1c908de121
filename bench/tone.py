"""Formality against people's ratings, and what each kind of human text measures under its detected voice."""

import random
from collections import Counter, defaultdict
from pathlib import Path
from statistics import correlation, mean, median

from corpus import FORMATS, Row, arguments, is_held_out, may_derive_from, rows
from prosecheck.config import ConfigLoader
from prosecheck.core.findings import LOW
from prosecheck.core.results import VoiceResult
from prosecheck.detect.scan import Scan
from prosecheck.document import parse
from prosecheck.metrics.habits import Habits
from prosecheck.metrics.readability import measure
from prosecheck.metrics.tone import TONES, measure_tone
from prosecheck.voice import assess_voice

RUN = 5


def ranks(values: list[float]) -> list[float]:
    places = defaultdict(list)
    for place, value in enumerate(sorted(values)):
        places[value].append(place)
    return [mean(places[value]) for value in values]


def formality(sentences: list[Row], label: str) -> None:
    """Sentences are sorted by rating and cut into runs of five, each read as one paragraph."""
    random.Random(0).shuffle(sentences)
    sentences.sort(key=lambda row: row["formality"])
    ratings, tones, lengths = [], [], []
    for start in range(0, len(sentences) - RUN + 1, RUN):
        run = sentences[start : start + RUN]
        document = parse(" ".join(row["text"] for row in run), "text")
        figures = measure(document)
        ratings.append(mean(row["formality"] for row in run))
        tones.append(measure_tone(Habits(document, figures))["formality"])
        lengths.append(figures.letters_per_word)
    ours, baseline = (correlation(ranks(ratings), ranks(values)) for values in (tones, lengths))
    print(f"formality, {label}: Spearman {ours:.3f}; word length alone {baseline:.3f} ({len(ratings)} runs)")


def detected_voices(folder: Path, held_out: bool) -> None:
    config = ConfigLoader(use_files=False).for_path("-")
    by_genre: dict[str, list[VoiceResult]] = defaultdict(list)
    for row in rows(folder, "tech-human") + rows(folder, "paired"):
        is_wanted = row["origin"] == "human" and row["format"] in FORMATS and may_derive_from(row)
        if is_wanted and is_held_out(row) == held_out:
            document = parse(row["text"], FORMATS[row["format"]])
            by_genre[row["genre"]].append(assess_voice(Scan(document, config), None))
    for genre, results in by_genre.items():
        charged = sum(any(hit.severity != LOW for hit in result.hits) for result in results)
        voices = ", ".join(f"{name} {n}" for name, n in Counter(r.name for r in results).most_common())
        medians = ", ".join(f"{name} {median(r.tone[name] for r in results):.2f}" for name in TONES)
        print(f"{genre}: {charged} of {len(results)} lose points\n  detected: {voices}\n  median: {medians}")


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--held-out", action="store_true", help="measure on the rows kept out of all tuning")
    options = parser.parse_args()
    sentences = [row for row in rows(options.data, "formality") if is_held_out(row) == options.held_out]
    formality(sentences, "held out" if options.held_out else "development")
    detected_voices(options.data, options.held_out)


if __name__ == "__main__":
    main()
