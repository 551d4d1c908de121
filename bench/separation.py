"""How well tells per 1,000 words separate model text from human text, and what they cost human writers.

python bench/separation.py DATA                # the held-out third
python bench/separation.py DATA --part build   # the rest, which the rules were mined from

Separation is the chance that a model's text has more tells per word than a person's (AUC; a tie counts
half). "Listed" counts every finding that `prose tells` lists, with those hidden for standing alone and
`long-sentence`. "Gated" counts the tells that the gate lets through at LOW or worse, and "medium" those at
MEDIUM or worse. Outside technical text, layout and quote marks betray the source, so markup is dropped,
quotes are straightened and white space is collapsed: the gate then sees a text as one paragraph.
The rules point at habits. They do not judge who wrote a text.
"""

import re
from collections.abc import Callable
from pathlib import Path
from statistics import mean

from corpus import FORMATS, Row, arguments, auc, is_held_out, rows
from prosecheck.config import ConfigLoader
from prosecheck.config.model import Config
from prosecheck.core.findings import AI_PATTERNS, MEDIUM, NONE, RANK, Finding
from prosecheck.core.results import Tells
from prosecheck.document import parse
from prosecheck.engine.tells import find_tells

TECHNICAL = "technical"
# A genre's texts, as "set" or "set/genre". Both origins are taken from each, unless one is named.
GENRES = {
    "stories": ["paired/fiction"],
    "abstracts": ["paired/abstract", "students/abstract"],
    "reviews": ["paired/review"],
    "essays": ["students/college-essay", "students/school-essay", "students/toefl-essay"],
    TECHNICAL: ["tech-human", "tech-model"],
    "literary": ["readability/literature", "editors"],
}
# These have no human side of their own, so they borrow one and stay out of the mean.
BORROWED = {
    "stories of 2025": ["paired/fiction/human", "fiction-2025"],
    "2025 and published": ["readability/literature", "fiction-2025"],
    "chat answers": ["readability/informational", "assistant"],
}
COUNTS: dict[str, Callable[[Finding], bool]] = {
    "listed": lambda finding: True,
    "gated": lambda finding: finding.category == AI_PATTERNS and finding.severity != NONE,
    "medium": lambda finding: finding.category == AI_PATTERNS and RANK[finding.severity] >= RANK[MEDIUM],
}
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


def texts_of(folder: Path, sources: list[str], part: str) -> list[Row]:
    found = []
    for source in sources:
        name, *wanted = source.split("/")
        found += [row for row in rows(folder, name) if {row["genre"], row["origin"]} >= set(wanted)]
    return [
        row
        for row in found
        if row["format"] in FORMATS and (part == "all" or is_held_out(row) == (part == "held-out"))
    ]


def levelled(row: Row) -> str:
    text: str = row["text"]
    if row["format"] == "md":
        text = re.sub(r"(?s)```.*?```|\*+|(?m:^[ \t]*(?:#+ |>|- |\d+\. |---+$))", "", text)
    return " ".join(text.translate(_STRAIGHT).split())


def tells_in(row: Row, config: Config, *, level: bool) -> Tells:
    document = parse(levelled(row), "text") if level else parse(row["text"], FORMATS[row["format"]])
    return find_tells(row["id"], document, config)


def rate(results: list[Tells], count: str) -> float:
    found = sum(COUNTS[count](finding) for result in results for finding in result.findings)
    return 1000 * found / max(1, sum(result.words for result in results))


def separation(genre: str, texts: list[Row], config: Config) -> list[float]:
    model, human = (
        [tells_in(row, config, level=genre != TECHNICAL) for row in texts if row["origin"] == origin]
        for origin in ("model", "human")
    )
    figures = [auc([rate([t], count) for t in model], [rate([t], count) for t in human]) for count in COUNTS]
    rates = (rate(results, count) for count in ("gated", "medium") for results in (model, human))
    print(
        genre, len(model), len(human), *(f"{n:.3f}" for n in figures), *(f"{n:.2f}" for n in rates), sep="\t"
    )
    return figures


def lift(texts: list[Row], config: Config) -> str:
    """How often the middle of a tell lies in a span that a professional writer marked, against chance."""
    inside = found = marked = 0
    for row in texts:
        edited = {offset for span in row["spans"] for offset in range(span["start"], span["end"])}
        tells = list(filter(COUNTS["gated"], tells_in(row, config, level=False).findings))
        inside += sum((finding.start + finding.end) // 2 in edited for finding in tells)
        found, marked = found + len(tells), marked + len(edited)
    share, chance = inside / max(1, found), marked / sum(len(row["text"]) for row in texts)
    return f"{share:.0%} of {found} gated tells were edited, against {chance:.0%}: lift {share / chance:.2f}"


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--part", choices=("held-out", "build", "all"), default="held-out")
    options = parser.parse_args()
    config = ConfigLoader(use_files=False).for_path("-")
    rates = (f"{origin} {count}/1000" for count in ("gated", "medium") for origin in ("model", "human"))
    print("genre", "model", "human", *COUNTS, *rates, sep="\t")
    figures = [
        separation(genre, texts_of(options.data, sources, options.part), config)
        for genre, sources in GENRES.items()
    ]
    print("mean", "", "", *(f"{mean(column):.3f}" for column in zip(*figures, strict=True)), sep="\t")
    for genre, sources in BORROWED.items():
        separation(genre, texts_of(options.data, sources, options.part), config)
    print(lift(texts_of(options.data, ["editors"], options.part), config))


if __name__ == "__main__":
    main()
