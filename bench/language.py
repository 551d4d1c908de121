"""Sentence bounds, passives and Flesch Reading Ease against people's labels."""

from statistics import median

from corpus import arguments, f1, is_held_out, rows
from prosecheck.document import parse
from prosecheck.metrics.readability import measure


def main() -> None:
    data = arguments(__doc__).parse_args().data
    for name, genres in (("all genres", None), ("weblogs", {"weblog"})):
        ours, theirs = set(), set()
        for row in rows(data, "sentences"):
            if genres is None or row["genre"] in genres:
                blocks = parse(row["text"], "text").blocks
                ours |= {(row["id"], s.locate().end) for block in blocks for s in block.sentences}
                theirs |= {(row["id"], sentence["end"]) for sentence in row["sentences"]}
        print(f"Sentence ends, {name}:", f1(len(ours & theirs), len(ours), len(theirs)))

    golden = rows(data, "golden-rules")
    right = sum(
        [row["text"][slice(*s.locate())] for s in parse(row["text"], "text").sentences] == row["expected"]
        for row in golden
    )
    print(f"Golden rules: {right} of {len(golden)}")

    verdicts = [
        (any(sentence.passives for sentence in parse(row["text"], "text").sentences), row["passive"])
        for row in rows(data, "tagged")
        if is_held_out(row)
    ]
    found, wanted = map(sum, zip(*verdicts, strict=True))
    print("Passive sentences, held out:", f1(sum(map(all, verdicts)), found, wanted))

    passages = rows(data, "readability")
    gaps = [measure(parse(row["text"], "text")).flesch_reading_ease - row["flesch"] for row in passages]
    print(f"Flesch: median gap {median(map(abs, gaps)):.2f}, bias {median(gaps):+.2f} ({len(gaps)} passages)")


if __name__ == "__main__":
    main()
