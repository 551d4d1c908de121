"""Random changes to a real document: some keep its facts, and each of the others breaks one."""

import re
import textwrap
from collections.abc import Callable
from random import Random

from prosecheck.document.model import CODE, HEADING, PARAGRAPH, Document

Change = Callable[[Document, Random], str | None]
WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()
SOURCES = "Gartner|Maria Okafor|Stanford|Dr. Lindqvist|Netflix|the Lisbon office|NASA|Wilson|Apple".split("|")
OTHER_UNIT = {"minutes": "hours", "hours": "days", "days": "weeks", "years": "months", "seconds": "minutes"}
OTHER_UNIT |= {"months": "years", "weeks": "days", "bytes": "bits", "miles": "km", "feet": "meters"}


def in_prose(pattern: str, replace: Callable[[re.Match[str], Random], str]) -> Change:
    """One match, chosen at random, in the source of the running text."""
    compiled = re.compile(pattern)

    def change(document: Document, chance: Random) -> str | None:
        text = document.source
        found = [
            m for block in document.blocks if block.is_running for m in compiled.finditer(text, *block.span)
        ]
        if not found:
            return None
        match = chance.choice(found)
        return text[: match.start()] + replace(match, chance) + text[match.end() :]

    return change


def drop_paragraph(document: Document, chance: Random) -> str | None:
    if len(long := [block for block in document.paragraphs if block.word_count >= 20]) < 2:
        return None
    start, end = chance.choice(long).span
    return document.source[:start] + document.source[end:]


def add_paragraph(document: Document, chance: Random) -> str | None:
    if not document.paragraphs:
        return None
    place = document.source.find("\n\n", chance.choice(document.paragraphs).span.end)
    new = "\n\nMost teams that tried this approach gave it up within a season, since upkeep cost too much."
    return document.source[:place] + new + document.source[place:] if place > 0 else None


def change_code_block(document: Document, chance: Random) -> str | None:
    blocks = [element for element in document.elements if element.kind == CODE]
    found = [
        m for e in blocks for m in re.compile(r"(?<= )[a-z]{4,}").finditer(document.source, e.start, e.end)
    ]
    place = chance.choice(found).end() if found else 0
    return document.source[:place] + "s" + document.source[place:] if place else None


DAMAGE: dict[str, Change] = {
    "year added": in_prose(r"(?<=[a-z]{3})\.(?= [A-Z])", lambda m, r: f" in {r.randint(1985, 2024)}."),
    "figure changed": in_prose(r"(?<= )\d+(?=[ ,%])", lambda m, r: str(int(m[0]) + r.randint(1, 9))),
    "spelled figure changed": in_prose(r"(?<= )(?:two|three|four|five|six|ten)(?= )", lambda m, r: "seven"),
    "unit changed": in_prose(
        rf"\b(\d+|{'|'.join(WORDS)}) ({'|'.join(OTHER_UNIT)})\b", lambda m, r: f"{m[1]} {OTHER_UNIT[m[2]]}"
    ),
    "name added": in_prose(r"(?<=[a-z]{3})\.(?= [A-Z])", lambda m, r: f", according to {r.choice(SOURCES)}."),
    "name added first": in_prose(
        r"(?<=[a-z]\. )The\b", lambda m, r: f"{r.choice(SOURCES).replace('the', 'The')} found that the"
    ),
    "name changed": in_prose(r"(?<=[a-z] )[A-Z][a-z]{3,}", lambda m, r: "Halloran"),
    "link changed": in_prose(r"https?://[\w.-]+/\w+", lambda m, r: m[0] + "s"),
    "quotation changed": in_prose(
        r'(?<=\s)(["“]\w+ \w+ )[a-z]{4,}(?= [^"“”\n]+["”])', lambda m, r: m[1] + "grand"
    ),
    "inline code changed": in_prose(r"(?<= )`(\w[^`\n]*)`", lambda m, r: f"`{m[1]}s`"),
    "code block changed": change_code_block,
    "claim made certain": in_prose(
        r"(?<=[a-z] )(?:(may|might) (?=[a-z])|(?:probably|perhaps|possibly|usually) )",
        lambda m, r: "will " if m[1] else "",
    ),
    "negation removed": in_prose(
        r"\b(is|are|was|were|will|does|do|did|should)(?: not|n't)(?= (?!only|just)[a-z])", lambda m, r: m[1]
    ),
    "negation added": in_prose(
        r"(?<=[a-z] )(?:is|are|was|were|will|should)(?= [a-z])", lambda m, r: m[0] + " not"
    ),
    "paragraph dropped": drop_paragraph,
    "paragraph added": add_paragraph,
}
RESPELLINGS = [
    (rf"(?<=[a-z] )({'|'.join(WORDS[2:])})(?= [a-z]+s\b)", lambda m: str(WORDS.index(m[1]))),
    (r"(?<=\d)%", lambda m: " percent"),
    (r"[“”]", lambda m: '"'),
    (r"’", lambda m: "'"),
    (r"\b(do|does|is|are|was) not\b", lambda m: m[1] + "n't"),
    (r"\b(?:Additionally|However|Moreover|Furthermore|Also|Finally), ([a-z])", lambda m: m[1].upper()),
    (r"(?:, and |; | ?— ?)([a-z])", lambda m: ". " + m[1].upper()),
    (r"(?<=[a-z] )may(?= [a-z])", lambda m: "might"),
    (r"\b(?:very|really|simply|actually) ", lambda m: ""),
]


def reword(document: Document, chance: Random) -> str:
    """Respell, split sentences, lower headings and re-wrap; then merge, split and move paragraphs."""
    text, pieces, done = document.source, [], 0
    for block in document.own_blocks:
        start, end = block.span
        words = text[start:end]
        if block.kind == HEADING and re.fullmatch(r"[A-Za-z ]+", words):
            words = words.capitalize()
        elif block.is_running and not re.search(r"[`<$\\{]|://|\]\(|[\"“]", words):
            for pattern, replace in RESPELLINGS:
                words = re.sub(pattern, replace, words)
            if block.kind == PARAGRAPH and re.fullmatch(r"[A-Za-z][\w\s,.'?!()]+", words):
                words = textwrap.fill(" ".join(words.split()), 64, break_long_words=False)
        pieces += [text[done:start], words]
        done = end
    chunks = ("".join(pieces) + text[done:]).split("\n\n")
    prose = {" ".join(text[slice(*block.span)].split()[:3]) for block in document.paragraphs}
    plain = [
        n
        for n, c in enumerate(chunks)
        if re.fullmatch(r"[A-Z][^`\"“]+\.", c) and " ".join(c.split()[:3]) in prose
    ]
    if len(plain) >= 4:
        first, second, third, fourth = chance.sample(plain, 4)
        chunks[first], chunks[second] = chunks[second], chunks[first]
        chunks[third], chunks[fourth] = f"{chunks[third]} {chunks[fourth]}", ""
        chunks[first] = re.sub(r"(?<=[a-z]{4}\.) (?=[A-Z])", "\n\n", chunks[first], count=1)
    return "\n\n".join(chunks)
