"""Build the table of words that a dictionary has in lower case: "swift" is one, and "github" is not."""

import argparse
import re
from pathlib import Path

from corpus import PACKAGE, write_table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scowl", type=Path, help="american-english, from Debian's wamerican package")
    listed = set(re.findall(r"(?m)^[a-z]+$", parser.parse_args().scowl.read_text(encoding="utf-8")))
    singular = (word for word in listed if not (word.endswith("s") and word[:-1] in listed))
    write_table(PACKAGE / "language" / "data" / "everyday.tsv", ((word, "1") for word in singular))


if __name__ == "__main__":
    main()
