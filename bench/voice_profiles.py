"""Attribution among writers, voice points under a learned profile, and the folklore about rhythm."""

import random
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import mean, quantiles

from build_voice_data import measured_authors
from corpus import FORMATS, Row, arguments, auc, rows
from prosecheck.config import ConfigLoader
from prosecheck.detect.scan import Scan
from prosecheck.document import parse
from prosecheck.document.model import Document
from prosecheck.engine.tells import find_tells
from prosecheck.grade import grade
from prosecheck.grade.score import score_categories
from prosecheck.voice import assess_voice, fingerprint, library
from prosecheck.voice.learning import analyze
from prosecheck.voice.learning.samples import habits_of
from prosecheck.voice.storage import as_yaml

SAMPLES, KEPT = 3, 10
FOLKLORE = ("sentence_length_std_dev", "paragraph_length_std_dev", "em_dashes_per_1000_words")
CONFIG = ConfigLoader(use_files=False).for_path("-")

Writers = dict[str, list[Document]]


def read(row: Row) -> Document:
    return parse(row["text"], FORMATS[row["format"]])


def attribution(writers: Writers, splits: int) -> None:
    """Each split makes a fingerprint from three pieces of each writer, and asks about a fourth."""
    rng, right = random.Random(1), []
    pieces = [[habits_of(piece.own_blocks) for piece in found] for found in writers.values()]
    prints = [[(fingerprint.of_writer([piece]), piece.words**0.5) for piece in found] for found in pieces]
    blank = library.built_in("technical")
    for _ in range(splits):
        drawn = [rng.sample(found, SAMPLES + 1) for found in prints]
        mixes = [fingerprint.mixed([p for p, _ in d[1:]], [weight for _, weight in d[1:]]) for d in drawn]
        known = [
            fingerprint.of_profile(blank._replace(data={"fingerprint": fingerprint.stored(m)})) for m in mixes
        ]
        for writer, ((asked, _), *_) in enumerate(drawn):
            distances = [fingerprint.distance(asked, other) for other in known]
            right.append(distances.index(min(distances)) == writer)
    print(f"attribution: {mean(right):.3f} among {len(writers)} writers, over {splits} splits")


def points(document: Document, profile: Path) -> int:
    hits = list(assess_voice(Scan(document, CONFIG), str(profile)).hits)
    findings = grade(hits, document, CONFIG)
    return score_categories(findings, len(document.words), CONFIG.catalog.rules)["voice"].score


def voice_points(writers: Writers, splits: int, folder: Path) -> None:
    """Up to three further pieces of the writer's, against one of each other writer's."""
    rng, own, others, learned = random.Random(1), [], [], []
    for split in range(splits):
        for number, (writer, found) in enumerate(writers.items()):
            drawn, path = rng.sample(found, len(found)), folder / f"{split}-{number}.yaml"
            path.write_text(
                as_yaml(
                    analyze([(writer, piece) for piece in drawn[:SAMPLES]], find_tells, writer, None).profile
                ),
                "utf-8",
            )
            learned += [bool(assess_voice(Scan(piece, CONFIG), str(path)).hits) for piece in drawn[:SAMPLES]]
            own.append([points(piece, path) for piece in drawn[SAMPLES : 2 * SAMPLES]])
            others.append([points(rng.choice(writers[name]), path) for name in writers if name != writer])
    kept = mean(mean(score >= KEPT for score in scores) for scores in own)
    ours, theirs = (mean(map(mean, scores)) for scores in (own, others))
    print(
        f"voice points: {kept:.0%} of next pieces keep {KEPT}; own {ours:.1f}, others {theirs:.1f}, "
        f"gap {ours - theirs:.2f} ({len(own)} profiles); "
        f"{sum(learned)} of {len(learned)} samples are faulted by their own profile"
    )


def folklore(folder: Path) -> None:
    """Paragraphs are compared only in technical text, since the other sets have lost their layout."""
    groups = defaultdict(list)
    technical = [r | {"genre": "technical"} for r in rows(folder, "tech-human") + rows(folder, "tech-model")]
    for row in rows(folder, "paired")[::2] + [row for row in technical if row["format"] == "md"]:
        groups[row["genre"], row["origin"]].append(habits_of(read(row).own_blocks).measurements)
    for name in FOLKLORE:
        for genre in ["technical"] if "paragraph" in name else sorted({genre for genre, _ in groups}):
            people, models = ([m[name].value for m in groups[genre, origin]] for origin in ("human", "model"))
            spans = ["{:.1f} to {:.1f}".format(*quantiles(values, n=10)[::8]) for values in (people, models)]
            print(f"{name}, {genre}: people {spans[0]}, models {spans[1]}; AUC {auc(people, models):.2f}")


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--only", choices=("attribution", "points", "folklore"))
    parser.add_argument("--splits", type=int, default=4, help="profiles a writer, for the points")
    options = parser.parse_args()
    authors = measured_authors(options.data).items()
    writers = {name: list(map(read, found)) for name, found in authors if found[0]["source"] == "python/peps"}
    if options.only in (None, "attribution"):
        attribution(writers, 200)
    if options.only in (None, "points"):
        with tempfile.TemporaryDirectory() as folder:
            voice_points(writers, options.splits, Path(folder))
    if options.only in (None, "folklore"):
        folklore(options.data)


if __name__ == "__main__":
    main()
