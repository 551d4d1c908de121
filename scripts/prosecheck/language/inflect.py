"""The forms of a word, so that a replacement can take the form of what it replaces."""

import re

BASE, THIRD, PAST, GERUND, PARTICIPLE = "base", "s", "ed", "ing", "en"

_IRREGULAR_VERBS = """
arise arose arisen|bear bore borne|beat beat beaten|become became become|begin began begun|bend bent bent
bind bound bound|bite bit bitten|blow blew blown|break broke broken|bring brought brought|build built built
buy bought bought|cast cast cast|catch caught caught|choose chose chosen|cling clung clung|come came come
cost cost cost|creep crept crept|cut cut cut|deal dealt dealt|dig dug dug|do did done|draw drew drawn
drink drank drunk|drive drove driven|eat ate eaten|fall fell fallen|feed fed fed|feel felt felt
fight fought fought|find found found|fly flew flown|forbid forbade forbidden|forget forgot forgotten
forgive forgave forgiven|freeze froze frozen|get got gotten|give gave given|go went gone|grow grew grown
hang hung hung|have had had|hear heard heard|hide hid hidden|hit hit hit|hold held held|hurt hurt hurt
keep kept kept|know knew known|lay laid laid|lead led led|leave left left|lend lent lent|let let let
lie lay lain|light lit lit|lose lost lost|make made made|mean meant meant|meet met met
mistake mistook mistaken|overcome overcame overcome|override overrode overridden
overwrite overwrote overwritten|pay paid paid|put put put|read read read|rebuild rebuilt rebuilt
reset reset reset|rewrite rewrote rewritten|ride rode ridden|ring rang rung|rise rose risen|run ran run
say said said|see saw seen|seek sought sought|sell sold sold|send sent sent|set set set|shake shook shaken
shed shed shed|shine shone shone|shoot shot shot|show showed shown|shut shut shut|sing sang sung
sink sank sunk|sit sat sat|slide slid slid|speak spoke spoken|speed sped sped|spend spent spent
spin spun spun|split split split|spread spread spread|stand stood stood|steal stole stolen
strike struck struck|sweep swept swept|swing swung swung|take took taken|teach taught taught|tear tore torn
tell told told|think thought thought|throw threw thrown|understand understood understood
undertake undertook undertaken|uphold upheld upheld|wake woke woken|wear wore worn|weave wove woven
win won won|withdraw withdrew withdrawn|withhold withheld withheld|write wrote written
"""
IRREGULAR = {
    base: (past, participle)
    for base, past, participle in map(str.split, _IRREGULAR_VERBS.strip().replace("\n", "|").split("|"))
}
_IRREGULAR_THIRD = {
    **{"have": "has", "do": "does", "go": "goes", "undo": "undoes", "echo": "echoes", "hero": "heroes"},
    **{"child": "children", "woman": "women", "criterion": "criteria", "life": "lives", "half": "halves"},
}
_STRESSED_LAST = frozenset(
    "admit begin commit compel control defer embed equip excel forget occur omit permit prefer propel refer "
    "regret reset submit transfer transmit underpin".split()
)


def _doubles_last_letter(word: str) -> bool:
    return word in _STRESSED_LAST or bool(re.fullmatch(r"(?:[^aeiou]|qu)*[aeiou][^aeiouwxy]", word))


def inflect(word: str, form: str) -> str:
    """A lower-case base word in one of the five forms. A plural is the `THIRD` form."""
    if form == BASE:
        return word
    consonant_y = word.endswith("y") and word[-2:-1] not in "aeiou"
    if form == THIRD:
        if word in _IRREGULAR_THIRD:
            return _IRREGULAR_THIRD[word]
        if word.endswith("sis"):
            return word[:-2] + "es"
        if consonant_y:
            return word[:-1] + "ies"
        return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
    stem = word + word[-1] if _doubles_last_letter(word) else word
    if form == GERUND:
        if word.endswith("ie"):
            return word[:-2] + "ying"
        return (stem[:-1] if word.endswith("e") and not word.endswith(("ee", "oe", "ye")) else stem) + "ing"
    if word in IRREGULAR:
        return IRREGULAR[word][form == PARTICIPLE]
    if consonant_y:
        return word[:-1] + "ied"
    return stem + ("d" if word.endswith("e") else "ed")


def forms(word: str) -> dict[str, str]:
    """Each spelling of a base word, with the form that it is."""
    spellings: dict[str, str] = {}
    for form in (BASE, THIRD, PAST, GERUND, PARTICIPLE):
        spellings.setdefault(inflect(word, form), form)
    if word.endswith(("el", "al")):  # British doubling: "travelled".
        spellings.update({word + "led": PAST, word + "ling": GERUND})
    return spellings


def stem(word: str) -> str:
    """A rough stem, good for telling whether two words are forms of one."""
    for suffix in ("'s", "ing", "ies", "ied", "ed", "es", "ly", "s", "e", "y"):
        if word.endswith(suffix) and len(word) - len(suffix) >= 3 and not word.endswith("ss"):
            word = word[: -len(suffix)]
            break
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


def match_case(replacement: str, original: str) -> str:
    if len(original) > 1 and original.isupper():
        return replacement.upper()
    if original[:1].isupper():
        if " " in original and original.istitle():
            return " ".join(word[:1].upper() + word[1:] for word in replacement.split(" "))
        return replacement[:1].upper() + replacement[1:]
    return replacement


def article_for(word: str) -> str | None:
    """ "a" or "an", or None where the spelling does not tell, as with an abbreviation or a number."""
    if not word[:1].isalpha() or word[:2].isupper():
        return None
    word = word.lower()
    if re.match(r"u[bfkrst][aeiou]|uni(?![mnd])|unanim|eu|ew|one\b|once", word):
        return "a"
    return "an" if re.match(r"[aeiou]|hour|honest|hono|heir", word) else "a"
