"""Build the spelling dictionary from SCOWL, CSpell's software terms, and the jargon of model-written sets.

Models seldom mistype, and the human sets stay free for counting false alarms.
"""

import gzip
import re
from collections import Counter
from pathlib import Path

from corpus import FORMATS, PACKAGE, arguments, rows, write_table
from prosecheck.document import parse

SETS = ("blogs", "docs", "pull-requests", "replies", "reports", "tech-model", "fiction-2025")
# SCOWL files each word under a size, the commonest under the smallest. Size 80 has "formated".
COMMON_SIZES, LARGEST_SIZE, LARGEST_FOR_NAMES = (10, 20, 35), 70, 50
WORD = re.compile(r"[a-z]+(?:'(?:t|d|m|re|ve|ll))?")


def scowl_words(folder: Path, kinds: str, largest: int) -> set[str]:
    """Of every country's spelling."""
    paths = (p for p in folder.iterdir() if re.search(kinds, p.stem) and int(p.suffix[1:]) <= largest)
    return {word for path in paths for word in path.read_text(encoding="utf-8").split()}


def software_terms(folder: Path) -> set[str]:
    texts = [path.read_bytes() for path in folder.glob("*.txt")]
    texts += [gzip.decompress(path.read_bytes()) for path in folder.glob("*.txt.gz")]
    return set(b"\n".join(texts).decode().split())


def jargon(data: Path) -> set[str]:
    texts = Counter[str]()
    for row in (row for name in SETS for row in rows(data, name) if row["origin"] == "model"):
        blocks = parse(row["text"], FORMATS[row["format"]]).own_blocks
        texts.update(set(re.findall(r"(?<= )[a-z]+(?=[,.]? )", " ".join(block.text for block in blocks))))
    return {word for word, count in texts.items() if count >= 3}


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("scowl", type=Path, help="usr/share/dict/scowl, from Debian's scowl package")
    parser.add_argument("terms", type=Path, help="dict, from npm's @cspell/dict-software-terms")
    given, folder = parser.parse_args(), PACKAGE / "language" / "data"
    common: set[str] = set()
    lines = []
    for size in COMMON_SIZES:
        listed = scowl_words(given.scowl, r"^(english|american|british)-(words|contractions)", size)
        added = set(filter(WORD.fullmatch, listed)) - common
        lines.append("\n".join(sorted(added)))
        common |= added
    (folder / "dictionary-common.txt").write_bytes(("\n\n".join(lines) + "\n").encode())
    rest = scowl_words(given.scowl, "words|contractions|hacker|roman", LARGEST_SIZE)
    rest |= scowl_words(given.scowl, "upper|names|abbreviations", LARGEST_FOR_NAMES)
    rest |= software_terms(given.terms) | jargon(given.data)
    rare = set(filter(WORD.fullmatch, map(str.lower, rest))) - common
    write_table(folder / "dictionary-rare.tsv", ((word, "1") for word in rare))


if __name__ == "__main__":
    main()
