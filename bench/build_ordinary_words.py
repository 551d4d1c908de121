"""Build the table of ordinary words, by which `prose verify` tells a name from a sentence's first word."""

import re
from collections import Counter

from corpus import PACKAGE, arguments, may_derive_from, rows, write_table
from prosecheck.language.inflect import stem

SETS = ("paired", "fiction-2025", "tech-human", "tech-model", "editors", "drafts")
# After a word and a space, so that it opens no sentence, and not part of an address or of code.
INSIDE_A_SENTENCE = re.compile(r"(?<=[a-z,] )[A-Za-z][a-z]+(?=[,.;]? )")


def main() -> None:
    folder = arguments(__doc__).parse_args().data
    lower: Counter[str] = Counter()
    capital: Counter[str] = Counter()
    for row in filter(may_derive_from, (row for name in SETS for row in rows(folder, name))):
        for word in set(INSIDE_A_SENTENCE.findall(row["text"])):
            (lower if word.islower() else capital)[stem(word.lower())] += 1
    ordinary = (word for word, count in lower.items() if count > capital[word] / 2)
    write_table(PACKAGE / "language" / "data" / "ordinary.tsv", ((word, "1") for word in ordinary))


if __name__ == "__main__":
    main()
