"""List the words and phrases that are far commoner in model text, as candidates for a rule.

python bench/mine_phrases.py DATA --genre fiction --length 3

Only the sets that figures may be derived from are read, and none of their held-out rows. The list is
for a person to judge: it holds topic words as well as habits. "edited" is the share of a phrase's uses
that a professional writer marked, which is about 0.4 for any phrase.
"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from corpus import Row, arguments, drafts, is_held_out, may_derive_from, rows
from prosecheck.language.words import TOKEN, is_word, lowercase

SETS = ("paired", "fiction-2025", "editors", "tech-human", "tech-model")
_PERSONS = dict.fromkeys(("his", "her", "my", "their"), "[one's]") | dict.fromkeys(
    ("he", "she", "i"), "[one]"
)


def phrases(text: str, length: int) -> Iterator[tuple[str, int]]:
    """Each run of words with its offset. Names, figures and punctuation end a run."""
    run: list[tuple[str, int]] = []
    opens_sentence = True
    for match in TOKEN.finditer(text.replace("’", "'")):
        token = match[0]
        is_name = token[0].isupper() and token != "I" and not opens_sentence
        opens_sentence = not is_word(token) and token != ","
        if is_name or not token[0].isalpha():
            run = []
            continue
        word = lowercase(token)
        run = [*run, (_PERSONS.get(word, word), match.start())][-length:]
        if len(run) == length:
            yield " ".join(word for word, _ in run), run[0][1]


def sources(folder: Path) -> list[Row]:
    public = [row for name in SETS for row in rows(folder, name) if may_derive_from(row)]
    return [row for row in public if not is_held_out(row)] + [
        {**row, "origin": "model"} for row in drafts("dev")
    ]


def count(texts: list[Row], length: int) -> tuple[Counter[str], int]:
    """In how many texts each phrase stands, so that one text's refrain counts once, and their words."""
    found = Counter(phrase for row in texts for phrase in {p for p, _ in phrases(row["text"], length)})
    return found, sum(len(row["text"].split()) for row in texts)


def edited_shares(texts: list[Row], length: int) -> dict[str, str]:
    uses: Counter[str] = Counter()
    marked: Counter[str] = Counter()
    for row in (row for row in texts if "editors" in row):
        for phrase, offset in phrases(row["text"], length):
            uses[phrase] += 1
            marked[phrase] += any(span["start"] <= offset < span["end"] for span in row["spans"])
    return {phrase: f"{marked[phrase]}/{total}" for phrase, total in uses.items()}


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--genre", default="", help="only model text whose genre has this in its name")
    parser.add_argument("--length", type=int, default=3, help="words in a phrase")
    parser.add_argument("--texts", type=int, default=5, help="the fewest model texts that must have it")
    parser.add_argument("--top", type=int, default=200)
    options = parser.parse_args()
    texts = sources(options.data)
    generated = [row for row in texts if row["origin"] == "model" and options.genre in row["genre"]]
    genres = {row["genre"] for row in generated}
    written = [row for row in texts if row["origin"] == "human"]
    model, model_words = count(generated, options.length)
    human, human_words = count([row for row in written if row["genre"] in genres] or written, options.length)
    edited = edited_shares(texts, options.length)
    ratios = {
        phrase: (found / model_words) / ((human[phrase] + 0.5) / human_words)
        for phrase, found in model.items()
        if found >= options.texts
    }
    print("ratio\tmodel\thuman\tedited\tphrase")
    for phrase in sorted(ratios, key=lambda phrase: (-ratios[phrase], phrase))[: options.top]:
        print(f"{ratios[phrase]:.1f}\t{model[phrase]}\t{human[phrase]}\t{edited.get(phrase, '')}\t{phrase}")


if __name__ == "__main__":
    main()
