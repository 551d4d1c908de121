"""A list of three or more with no comma before its last item.

Most commas before an "and" are no list's, so the items have to be alike in form.
"""

from collections.abc import Iterator

from prosecheck.core.findings import Hit
from prosecheck.detect.mention import quotation_around
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan, hit_on_tokens
from prosecheck.document.model import Sentence
from prosecheck.language.tagger import FINITE, usual_tags
from prosecheck.language.words import OPAQUE

_CANDIDATE = r", (?:[\w'.\ufffc-]+ ){1,5}(?:and|or) [\w\ufffc]"
_LONGEST_SENTENCE = 120
_NO_ITEM = frozenset(
    """and or but so yet nor then which who that when where while if because as both either neither such like
    including especially not with by for in on at to of from it he she they we you i there between e.g i.e
    one two more most however too also even only just etc all each""".split()
)
_OPENS_AN_ASIDE = frozenset(
    """if when while although though because since after before once unless as until for in on at by with
    without to from during like unlike under given despite among within""".split()
)
_ANNOUNCES_A_PAIR = frozenset("two both pair couple between either twins 2".split())
_TIMES = frozenset("today yesterday tomorrow year month week day night time morning".split())
_IN_A_NAME = ("NN", "JJ", "DT", "PRP$", "CD")
_CLAUSE_EDGES = (",", ";", ":", "(", "—", "–")


def serial_comma(scan: Scan) -> Iterator[Hit]:
    for sentence in scan.sentences_with(","):
        tokens = sentence.tokens
        if len(tokens) > _LONGEST_SENTENCE or not built_in(_CANDIDATE).search(sentence.lower):
            continue
        comma = -1
        for place, token in enumerate(tokens[:-1]):
            if token == ",":
                comma = place
            elif token in ("and", "or") and comma > 0:
                is_list = 1 < place - comma <= 6 and _is_list(sentence, comma, place)
                if is_list and not quotation_around(sentence.block, *sentence.spans[place]):
                    mended = f"{sentence.cased[place - 1]}, {sentence.cased[place]}"
                    message = f'Put a comma before the last item\'s "{token}".'
                    shown = () if OPAQUE in mended else (mended,)
                    yield hit_on_tokens(sentence, place - 1, place, message, replacements=shown)
                comma = -1


def _is_list(sentence: Sentence, comma: int, joint: int) -> bool:
    tokens = sentence.tokens
    opening = max((at + 1 for at in range(comma) if tokens[at] in _CLAUSE_EDGES), default=0)
    item, rest = tokens[comma + 1 : joint], tokens[joint + 1 :]
    if opening == comma or item[0] in _NO_ITEM or rest[0] in _NO_ITEM - {"more"}:
        return False
    if not all(token[0].isalnum() or token == OPAQUE for token in (tokens[comma - 1], *item, rest[0])):
        return False
    # In "salt, oil and vinegar, and bread" the pair is one item, and the list goes on.
    goes_on = "," in rest[:4] and not {"and", "or"}.isdisjoint(rest[rest.index(",") :][:6])
    goes_on = goes_on or ("," in rest[:4] and rest[:12].count(",") > 2)
    if goes_on and not _is_new_clause(sentence, joint + 1 + rest.index(",")):
        return False
    if _joins_two_places(sentence, comma, joint):
        return False
    if rest[1:2] == [tokens[joint]] or not {"and", "or"}.isdisjoint(tokens[max(opening, comma - 3) : comma]):
        return False
    return (
        _lists_verbs(sentence, opening, comma, joint)
        or _lists_adjectives(sentence, opening, comma, joint)
        or _lists_things(sentence, opening, comma, joint)
    )


def _joins_two_places(sentence: Sentence, comma: int, joint: int) -> bool:
    """ "Austin, TX and Albany, NY": the same comma stands between names on both sides."""
    second = next((at for at in (joint + 2, joint + 3) if sentence.tokens[at : at + 1] == [","]), 0)
    if not 0 < second < len(sentence.tokens) - 1:
        return False
    names = (comma - 1, *range(comma + 1, joint), *range(joint + 1, second), second + 1)
    return all(sentence.cased[at][0].isupper() and sentence.tokens[at] != "i" for at in names)


def _is_new_clause(sentence: Sentence, comma: int) -> bool:
    return sentence.tags[comma + 2 : comma + 3] == ["PRP"]


def _verb_form(sentence: Sentence, at: int) -> str:
    """The tagger often takes a listed verb for a noun, so the lexicon has a say."""
    token, tag = sentence.tokens[at], sentence.tags[at]
    verb = tag if tag.startswith("VB") else next((t for t in usual_tags(token) if t.startswith("VB")), "")
    return {"VBP": "VB", "VBN": "VBD"}.get(verb, verb)


def _lists_verbs(sentence: Sentence, opening: int, comma: int, joint: int) -> bool:
    tags, form = sentence.tags, _verb_form(sentence, comma + 1)
    if joint - comma == 2:
        items = (comma - 1, comma + 1, joint + 1)
        forms = [_verb_form(sentence, at) for at in items]
        is_order = comma == 1 or sentence.tokens[comma - 2] == "to" or tags[comma - 2] == "MD"
        has_verb = any(tags[at].startswith("VB") for at in items)
        # Where a verb is due, one word that the lexicon has only as a noun does not spoil the list.
        return has_verb and ((len(set(forms)) == 1) or (is_order and forms.count("VB") == 2 and "" in forms))
    # In "and prints a report" the tagger may see a plural, but no plural takes an object.
    is_mistagged = form == "VBZ" and tags[joint + 1] == "NNS"
    if not form or not (is_mistagged or form == _verb_form(sentence, joint + 1)):
        return False
    if form == "VBG" or sentence.tokens[opening] in _OPENS_AN_ASIDE or tags[opening] in ("VBG", "VBN"):
        return False
    takes_objects = all(tags[at + 2 : at + 3] in (["DT"], ["PRP"], ["PRP$"]) for at in (comma, joint))
    first = (at for at in range(max(opening, comma - 7), comma) if tags[at].startswith("VB") or at == 0)
    return takes_objects and any(_verb_form(sentence, at) == form for at in first)


def _lists_adjectives(sentence: Sentence, opening: int, comma: int, joint: int) -> bool:
    tags = sentence.tags
    if joint - comma != 2:
        return False
    kinds = {tags[at][:2] for at in (comma - 1, comma + 1, joint + 1)}
    return kinds == {"JJ"} or (kinds == {"RB"} and sentence.tokens[comma - 1].endswith("ly"))


def _lists_things(sentence: Sentence, opening: int, comma: int, joint: int) -> bool:
    tokens, tags = sentence.tokens, sentence.tags
    items = [*tags[comma + 1 : joint], tags[joint + 1]]
    has_own_verb = tokens[comma + 1].endswith("s") and _verb_form(sentence, comma + 1) == "VBZ"
    if has_own_verb and joint - comma > 2 and opening > 0:  # "Ann, our cook, buys fresh fish and rice".
        return False
    if joint - comma > 4 or not all(tag.startswith(_IN_A_NAME) for tag in items):
        return False
    if not (tags[comma - 1].startswith("NN") and tags[joint - 1].startswith("NN")):
        return False
    if (
        not _ANNOUNCES_A_PAIR.isdisjoint(tokens[max(opening, comma - 5) : comma])
        or tokens[comma + 1] == "ladies"
    ):
        return False
    # One article over both nouns describes the first item: "Ann, a poet and critic".
    shares_article = tags[comma + 1] == "DT" and tags[joint + 1] not in ("DT", "PRP$", "CD")
    if (shares_article and not _is_name(sentence, joint + 1)) or tags[joint + 2 : joint + 3] == ["VBG"]:
        return False
    if _is_name(sentence, joint - 1) and _is_name(sentence, joint + 1) and not _is_name(sentence, comma - 1):
        return comma == 1 and tags[0] == "NNP"  # "My sisters, Ann and Eve" names them and adds none.
    end = next((at for at in range(joint + 1, len(tokens)) if tokens[at] in _CLAUSE_EDGES), len(tokens))
    if any(tag in FINITE for tag in tags[joint + 2 : end]):
        # After "In the morning," or "He left," the pair is the next clause's subject.
        lead = tags[opening:comma]
        is_subject = all(tag.startswith(_IN_A_NAME) for tag in lead)
        gives_examples = not {"like", "including", "such"}.isdisjoint(tokens[opening + 1 : comma][-4:])
        return (is_subject and tokens[comma - 1] not in _TIMES) or gives_examples
    # In "If it fails the test, stop and call us" the tagger may take the orders for nouns.
    may_be_orders = tags[comma + 1] == "NN" or FINITE.isdisjoint(tags[:comma])
    return not (tokens[opening] in _OPENS_AN_ASIDE and may_be_orders)


def _is_name(sentence: Sentence, at: int) -> bool:
    return sentence.tokens[at] == OPAQUE or (at > 0 and sentence.cased[at][0].isupper())
