"""Texts built to make a checker slow, each as a function of its size in bytes."""

from collections.abc import Callable
from itertools import count, product
from random import Random

Maker = Callable[[int], str]

# Without some English, a text is set aside before any rule runs.
OPENING = "It is the end of the day, and we have to see what the rest of it is for.\n\n"
SENTENCE = "The cat is on time. "  # A megabyte holds 50,000.
LONG_SENTENCE = "The committee reviewed the annual budget for the northern region before lunch. "


def word(number: int) -> str:
    """A different word for each number."""
    return "".join("ba ko mi tu re la so ni pe du".split()[int(digit)] for digit in f"{number:04}")


def repeated(unit: str, before: str = "", after: str = "") -> Maker:
    return lambda size: before + unit * (size // len(unit.encode())) + after


def numbered(unit: Callable[[int], str], before: str = "") -> Maker:
    def make(size: int) -> str:
        parts = [before]
        for number in count(1):
            parts.append(unit(number))
            if (size := size - len(parts[-1])) <= 0:
                break
        return "".join(parts)

    return make


def nested(opening: str, closing: str) -> Maker:
    return lambda size: "a".join(part * (size // len(opening + closing)) for part in (opening, closing))


def _shuffled(number: int) -> str:
    """Few words in ever new orders, so that every sentence is nearly every other."""
    words = "river garden market window engine letter winter doctor bridge forest harbor ticket".split()
    return "The " + " and the ".join(Random(number).sample(words, 8)) + " are here.\n\n"


_MARKS = (
    r"""[ ] > ~~ * _ ` < ( " ' \ & $ | # - . ! : = + { @ / , 1 a A — “ é 😀 ![ [^ [[ ]( {{ {% << <!-- <a"""
)
_SPACED = (
    r"""[a *a _a `a ``a "a 'a (a $a <a <b> ~~a **a [a]( :a:` |a a_ a, a; a: A 1 1, a- — http://a a[ +a #a"""
)

ONE_LINE: dict[str, Maker] = {
    **{f"run of {mark}": repeated(mark, after=" a") for mark in _MARKS.split()},
    **{f"words of {mark}": repeated(f"{mark} ", "The ") for mark in _SPACED.split()},
    **{f"joined by {mark}": repeated(f"a{mark}") for mark in "-./'@_"},
    "spaces": repeated(" ", "The", "end"),
    "no full stop": repeated("and the cat sat on the mat "),
    "one long series": repeated("the red box, ", "We sell ", "and tea."),
}
NESTING: dict[str, Maker] = {
    **{f"nested {a}": nested(a, b) for a, b in ("[]", "()", "“”", ("<div>", "</div>"), ("*a ", " a*"))},
    "nested images": nested("![", "](a)"),
    "nested quotes": repeated("> ", after="a"),
    "nested bullets": repeated("- ", after="a"),
    "indented lists": numbered(lambda n: "  " * n + "- The item\n\n"),
    "starred lists": numbered(lambda n: "*" * n + " The item\n"),
    "indented notes": numbered(lambda n: " " * n + ".. note::\n\n"),
    "blocks in blocks": numbered(lambda n: "=" * (n + 3) + "\n"),
}
REPEATS: dict[str, Maker] = {
    **{
        f"{name} in {place}": repeated(unit + gap)
        for (name, unit), (place, gap) in product(
            {
                "equal sentences": SENTENCE,
                "equal long sentences": LONG_SENTENCE,
                "a stock word": "We delve into the rich tapestry. ",
                "a contrast": "It's not a tool — it's a movement. ",
                "a safe fix": "We utilize it in order to win. ",
                "a passive": "It was very quickly decided by them. ",
                "a quotation": 'She said "we may not delve" to Ann Lee. ',
                "a question": "The result? Fast, cheap, and good. ",
            }.items(),
            {"one paragraph": "", "many": "\n\n"}.items(),
        )
    },
    "tells with no full stop": repeated("we delve in order to utilize a very robust tapestry "),
    "marked words among tells": repeated("We *do* utilize it in order to **delve** into [it](a). "),
    "asides among marks": repeated("It is *so* (as we all know it to be) and — as `it` is — we go. "),
    "dashes among sentences": repeated("It is — as we know — so. "),
    "figures in a paragraph": repeated("It is so ![a](b) and we [go](c) to https://a.com/b. "),
    "marked words in one mark": repeated("We _do_ delve into the very rich tapestry. ", "**So ", "it ends**"),
    "tells in nested emphasis": nested("*we delve ", " it*"),
    "names with no full stop": repeated("the API of Ann Lee was made on 3 May by NASA, e-mail, 5 and (it) "),
    "fixes on every line": numbered(lambda n: f"We left {word(n)} in order to win.\n"),
    "nearly equal sentences": numbered(_shuffled),
    "new words": numbered(lambda n: f"The {word(n)} is in the {word(n)}-{word(n + 1)}. "),
    "new names": numbered(lambda n: f"We met {word(n).title()} Lee of the {word(n).upper()[::2]}.\n\n"),
    "new figures": numbered(lambda n: f"It rose by {n}% to ${n},000 on 3 May {1000 + n % 999}. "),
}
STRUCTURE: dict[str, Maker] = {
    "blank lines": repeated("\n"),
    "short lines": repeated("the cat\n"),
    "long table": repeated("| the cat | a mat |\n", "| A | B |\n|---|---|\n"),
    "wide table": lambda size: "".join(cell * (size // 12) + "|\n" for cell in ("|the", "|---", "|cat")),
    "wide table of tells": lambda size: "".join(
        c * (size // 16) + "|\n" for c in ("|the", "|---", "|a delve")
    ),
    "sparse table": lambda size: (
        "|a" * (size // 8) + "|\n" + "|-" * (size // 8) + "|\n" + "a\n" * (size // 4)
    ),
    "sparse tables": repeated("|a" * 300 + "|\n" + "|-" * 300 + "|\n" + "a\n" * 600 + "\n"),
    "AsciiDoc table": repeated("|the cat |a mat\n", "|===\n", "|===\n"),
    "grid table": repeated("| the cat | a mat |\n+---------+-------+\n", "+---------+-------+\n"),
    "long list": repeated("- **The cat:** it sat on a mat\n"),
    "numbered list": numbered(lambda n: f"{n}. Open the {word(n)}\n"),
    "many lists": repeated("The cats:\n\n- one\n- two\n- three\n\n"),
    "equal headings": repeated("## The Cat\n\nIt sat.\n\n"),
    "new headings": numbered(lambda n: f"## The {word(n)}\n\n"),
    "underlined headings": repeated("The cat\n=======\n\n"),
    "links": numbered(lambda n: f"See [here](https://example.com/{n}) and `{word(n)}`. "),
    "footnotes": numbered(lambda n: f"It is so.[^{n}]\n\n[^{n}]: See the cat.\n\n"),
    "code blocks": repeated("```\na\n```\n\nIt is.\n\n"),
    "open fences": repeated("$$ a\n::: a\n{% raw %}\n\n"),
    "open silences": numbered(lambda n: f"<!-- prose-disable {word(n)} -->\n<!-- prose-enable a -->\n\n"),
    "silencing comments": repeated("<!-- prose-ignore -->\nWe delve into it.\n\n"),
}
LONG_STOPLIST = "a long stoplist"
TEXTS = ONE_LINE | NESTING | REPEATS | STRUCTURE
TEXTS[LONG_STOPLIST] = numbered(lambda n: f"We saw the {word(n)} and a {word(n * 7)} in the park.\n\n")
BEST_KNOWN = (
    "no full stop",
    *(f"run of {mark}" for mark in ("[", ">", "~~", "*")),
    "equal sentences in one paragraph",
    "equal sentences in many",
    LONG_STOPLIST,
)


def stoplist(entries: int) -> str:
    """Half are words, and half are phrases that all open on the same common word."""
    return "".join(f"{'the ' * (number % 2)}{word(number)}\n" for number in range(entries))
