"""Build the tables that voices are measured against: common phrases, and the fingerprint's scales."""

from collections import Counter, defaultdict
from pathlib import Path
from statistics import linear_regression, pstdev

from corpus import FORMATS, PACKAGE, Row, arguments, may_derive_from, rows, write_table
from prosecheck.document import parse
from prosecheck.language.words import is_word
from prosecheck.metrics.habits import Habits
from prosecheck.voice import fingerprint
from prosecheck.voice.learning.rates import RAREST_LISTED, phrases_in
from prosecheck.voice.learning.samples import habits_of

PIECES_TO_MEASURE_ON = 4
FEWEST_WRITERS = 5
FEATURES = {"word": 1000, "mark": 14, "opening": 100, "pair": 400}


def measured_authors(folder: Path) -> dict[str, list[Row]]:
    """The writers that `bench/voice_profiles.py` measures on. No table is built from their text."""
    by_author = defaultdict(list)
    for row in rows(folder, "tech-human"):
        if row.get("author"):
            by_author[row["author"]].append(row)
    return {author: found for author, found in by_author.items() if len(found) >= PIECES_TO_MEASURE_ON}


def background(folder: Path) -> dict[str, list[Habits]]:
    """People's text by genre. A PEP with several authors names none, and may be a measured writer's."""
    measured, genres = measured_authors(folder), defaultdict(list)
    for row in rows(folder, "tech-human") + rows(folder, "paired"):
        is_other = row["author"] not in measured if row.get("author") else row["source"] != "python/peps"
        if row["origin"] == "human" and is_other and may_derive_from(row) and row["format"] in FORMATS:
            genre = row["genre"] if row["format"] == "txt" else "technical"
            genres[genre].append(habits_of(parse(row["text"], FORMATS[row["format"]]).own_blocks))
    return genres


def build_phrases(genres: dict[str, list[Habits]]) -> None:
    """A phrase's rate in the genre where it is commonest, so that no genre's stock passes for a signature."""
    rates: dict[str, float] = defaultdict(float)
    writers: Counter[str] = Counter()
    for texts in ([*genres["technical"], *genres["abstract"]], [*genres["fiction"], *genres["review"]]):
        counts: Counter[str] = Counter()
        for text in texts:
            found = Counter(phrase for tokens in text.tokens for _, phrase in phrases_in(tokens))
            counts.update(found)
            writers.update(found.keys())
        words = sum(text.words for text in texts)
        for phrase, count in counts.items():
            rates[phrase] = max(rates[phrase], 1e6 * count / words)
    common = (p for p, rate in rates.items() if rate >= RAREST_LISTED and writers[p] >= FEWEST_WRITERS)
    write_table(PACKAGE / "language" / "data" / "phrases.tsv", ((p, f"{rates[p]:.0f}") for p in common))


def kind_of(feature: str) -> str:
    if " " in feature:
        return "pair"
    if len(feature) > 1 and feature[0] == "^":
        return "opening"
    return "word" if feature[0].isalpha() else "other" if is_word(feature) else "mark"


def build_scales(genres: dict[str, list[Habits]]) -> None:
    long_enough = [text for text in genres["technical"] if text.words >= 300]
    texts, lengths = list(map(fingerprint.rates, long_enough)), list(map(fingerprint.length, long_enough))
    seen = Counter(feature for text in texts for feature in text)
    commonest = sorted(seen, key=lambda feature: (-seen[feature], feature))
    chosen = [
        f for kind, count in FEATURES.items() for f in [f for f in commonest if kind_of(f) == kind][:count]
    ]
    scales = []
    for feature in chosen:
        values = [text.get(feature, 0) for text in texts]
        slope, centre = linear_regression(lengths, values)
        scales.append((feature, f"{centre:.3f}\t{slope:.3f}\t{pstdev(values):.3f}"))
    write_table(Path(fingerprint.TABLE), scales)


def main() -> None:
    genres = background(arguments(__doc__).parse_args().data)
    build_phrases(genres)
    build_scales(genres)


if __name__ == "__main__":
    main()
