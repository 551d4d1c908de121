"""Build the spelling dictionary from SCOWL, CSpell's software terms, and the jargon of model-written sets.

Models seldom mistype, and the human sets stay free for counting false alarms.
"""

import gzip
import re
from collections import Counter
from pathlib import Path

from corpus import FORMATS, PACKAGE, arguments, rows, write_table
from prosecheck.document import parse
from prosecheck.language.spelling import one_key_off
from prosecheck.language.words import per_million

SETS = ("blogs", "docs", "pull-requests", "replies", "reports", "tech-model", "fiction-2025")
# SCOWL files each word under a size, the commonest under the smallest. Size 80 has "formated".
COMMON_SIZES, PLAIN_SIZE, LARGEST_SIZE = (10, 20, 40), 55, 70
# From set phrases and from names.
BORROWED = set(
    """priori posteriori fortiori extremis facto operandi memoriam absentia hoc situ se et al de da di du
    del der den des el en la le von van ben bin ibn""".split()
)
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
    in_use, terms = jargon(given.data), software_terms(given.terms)
    every = scowl_words(given.scowl, "(?<!_3)-(words|contractions|hacker|roman)", LARGEST_SIZE)
    bands: list[set[str]] = []
    for size in COMMON_SIZES:
        listed = scowl_words(given.scowl, r"^(english|american|british)-(words|contractions)", size)
        bands.append(set(filter(WORD.fullmatch, listed)).difference(*bands))
    # SCOWL takes "workspace" for a rare word.
    bands[-1] |= {word for word in in_use & (every | terms) if len(word) > 6}.difference(*bands)
    text = "\n\n".join("\n".join(sorted(band)) for band in bands) + "\n"
    (folder / "dictionary-common.txt").write_bytes(text.encode())

    # "Serval" and "wether" are words, but are far more often slips.
    shadows = {near for word in bands[0] if per_million(word) > 100 for near in one_key_off(word)}
    rare = set(map(str.lower, every | scowl_words(given.scowl, "upper|names", PLAIN_SIZE))) - shadows
    rare |= scowl_words(given.scowl, "(?<!_3)-(words|abbreviations|roman)", PLAIN_SIZE)
    # So is a form that only some dictionaries allow, such as "instal".
    usual = scowl_words(given.scowl, r"^(?!.*_variant|variant_[23])", LARGEST_SIZE)
    variants = scowl_words(given.scowl, "variant.*words", LARGEST_SIZE) - usual
    rare -= variants & {word[:-1] for word in bands[0] if word[-2:-1] == word[-1]}
    rare |= in_use | set(map(str.lower, terms)) | BORROWED
    kept = set(filter(WORD.fullmatch, rare)).difference(*bands)
    write_table(folder / "dictionary-rare.tsv", ((word, "1") for word in kept))


if __name__ == "__main__":
    main()
