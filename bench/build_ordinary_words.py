"""Build the table of ordinary words, by which `prose verify` tells a name from a sentence's first word."""

import re
from collections import Counter
from pathlib import Path

from corpus import PACKAGE, arguments, may_derive_from, rows, write_table
from prosecheck.language.inflect import stem

SETS = ("paired", "fiction-2025", "tech-human", "tech-model", "editors", "drafts")
# After a word and a space, so that it opens no sentence, and not part of an address or of code.
INSIDE_A_SENTENCE = re.compile(r"(?<=[a-z,] )[A-Za-z][a-z]+(?=[,.;]? )")


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("scowl", type=Path, help="american-english, from Debian's wamerican package")
    given = parser.parse_args()
    lower: Counter[str] = Counter()
    capital: Counter[str] = Counter()
    for row in filter(may_derive_from, (row for name in SETS for row in rows(given.data, name))):
        for word in set(INSIDE_A_SENTENCE.findall(row["text"])):
            (lower if word.islower() else capital)[stem(word.lower())] += 1
    listed = re.findall(r"(?m)^[a-z]+$", given.scowl.read_text(encoding="utf-8"))
    known = {stem(word) for word in listed} | set(lower)
    ordinary = (word for word in known if capital[word] <= 2 * lower[word] + 1)
    write_table(PACKAGE / "language" / "data" / "ordinary.tsv", ((word, "1") for word in ordinary))


if __name__ == "__main__":
    main()
