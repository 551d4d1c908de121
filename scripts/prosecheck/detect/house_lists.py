"""The user's stoplist and wordlist."""

import re
from collections.abc import Iterator

from prosecheck.config.model import REMOVE, STOPLIST_TOKEN
from prosecheck.core.findings import Edit, Hit
from prosecheck.detect.fixing import frames, names
from prosecheck.detect.fixing.connectives import is_by_chance
from prosecheck.detect.fixing.place import Place
from prosecheck.detect.fixing.rewording import advise, form_is_certain, in_form, safe_edit
from prosecheck.detect.fixing.safety import is_address
from prosecheck.detect.phrase_index import PhraseMatch, find_phrases
from prosecheck.detect.phrases import fits_sense
from prosecheck.detect.scan import Scan, hit_in
from prosecheck.document.model import HEADING, Sentence
from prosecheck.files.text import composed
from prosecheck.language.inflect import BASE, THIRD, forms
from prosecheck.language.tagger import usual_tags
from prosecheck.language.word_classes import BE, can_be, is_bare_verb
from prosecheck.language.words import TOKEN, per_million


def _find(scan: Scan, index: dict[str, str]) -> Iterator[tuple[Sentence, int, int, PhraseMatch]]:
    if not index:
        return
    for block in scan.document.visible_blocks:
        tokens = STOPLIST_TOKEN.findall(block.lower)
        matches = sorted(find_phrases(index, tokens), key=lambda match: (match.first, -match.last))
        spans = [token.span() for token in STOPLIST_TOKEN.finditer(block.lower)] if matches else []
        sentences, done = iter(block.sentences), -1
        sentence = next(sentences)
        for match in matches:
            start, end = spans[match.first][0], spans[match.last][1]
            while start >= sentence.end:
                sentence = next(sentences)
            is_wording = not (_is_part_of_a_name(block.text, start, end) or is_address(block, start, end))
            if match.first > done and is_wording:
                done = match.last
                yield sentence, start, end, match


def _is_part_of_a_name(text: str, start: int, end: int) -> bool:
    """Inside a file name, a domain or a handle, such as github.com."""
    before, after = text[max(0, start - 2) : start], text[end : end + 2]
    return bool(re.fullmatch(r"\w\.|.?[@#]| ?\.", before) or re.fullmatch(r"\.[a-z]", after))


def stoplist(scan: Scan) -> Iterator[Hit]:
    for sentence, start, end, match in _find(scan, scan.config.stoplist_index):
        entry, use = scan.config.stoplist[match.entry]
        quote = sentence.block.text[start:end]
        if not entry[0].isalnum() and len(quote.split()) > len(entry.split()):
            continue  # ".NET" is not the end of one sentence and the start of the next.
        place = Place(sentence, start, end)
        is_chance = is_by_chance(place)
        if is_chance and not (place.text == "in order to" and is_bare_verb(place.word(1))):
            continue  # Before a verb it may still be the banned phrase, though the plain swap would be wrong.
        fitting = [text for text in use if not (is_chance or _is_misfit_verb(text, place))]
        templates = [_template(text, entry, quote.lower(), match.form) for text in fitting]
        replacements = tuple(in_form(text, match.form, sentence, start, end) for text in templates)
        fix = None
        if len(use) == len(fitting) == 1 and _is_plain_swap(scan, place, templates[0], match.form):
            fix = safe_edit(scan.document, place, replacements[0], is_vouched_for=False)
        message = "On the stoplist. " + advise(quote, replacements, f'Say it without "{quote}".')
        yield hit_in(sentence.block, start, end, message, replacements=replacements, fix=fix)


def _is_misfit_verb(replacement: str, place: Place) -> bool:
    """`impact -> affect` is no help with "two impacts", nor `allow -> let` with "allows for"."""
    only_verb = {tag[:2] for tag in usual_tags(replacement.lower())} == {"VB"}
    is_noun = can_be(place.text, "NN", "NNS") or can_be(place.text.removesuffix("s"), "NN")
    has_particle = place.word(1) == "for" and place.word(place.past_adverbs(-1)) not in BE
    return only_verb and (has_particle or (is_noun and (frames.noun(place) or place.tag(-1) == "CD")))


def _template(replacement: str, entry: str, quote: str, form: str) -> str:
    """The replacement, with `~` on the word that takes the inflection."""
    if form == BASE or replacement == REMOVE or not replacement.replace(" ", "").isalpha():
        return replacement
    words = replacement.split()
    opens_with_verb = "VB" in usual_tags(words[0].lower())[:2]
    is_plural = form == THIRD and not (opens_with_verb and quote.split()[0] != entry.lower().split()[0])
    words[-1 if is_plural else 0] += "~"
    return " ".join(words)


def _is_plain_swap(scan: Scan, place: Place, template: str, form: str) -> bool:
    """Not where the advice is a note, the form is in doubt, or the word has another sense here."""
    if template != REMOVE and re.search(r"[()\[\]/]| or ", template):
        return False
    if not form_is_certain(template, form):
        return False
    if form != BASE and not _inflects(template, form):
        return False
    catalog, tokens = scan.config.catalog, TOKEN.findall(place.text)
    known = [catalog.wording(match.entry) for match in find_phrases(catalog.phrase_index, tokens)]
    return not known or any(fits_sense(wording, place) for wording in known)


def _inflects(template: str, form: str) -> bool:
    """Whether the inflected replacement is a word: "teamwork" has no "teamworks"."""
    word = next(part[:-1] for part in template.split() if part.endswith("~")).lower()
    spelled = [spelling for spelling, its in forms(word).items() if its == form]
    return not per_million(word) or any(per_million(spelling) for spelling in spelled)


def listed_terms(scan: Scan) -> Iterator[tuple[Sentence, int, int, list[str]]]:
    """Each place where a wordlist term stands, in any letter case, with its house spellings."""
    for sentence, start, end, match in _find(scan, scan.config.term_index):
        plural = "s" * (match.form == THIRD)
        yield sentence, start, end, [spelling + plural for spelling in scan.config.terms[match.entry]]


def wordlist(scan: Scan) -> Iterator[Hit]:
    for sentence, start, end, spellings in listed_terms(scan):
        block, term = sentence.block, spellings[0]
        written = block.text[start:end]
        opens = start == sentence.start or block.kind == HEADING
        if written in spellings or written.lower() != term.lower():
            continue
        if term.islower() and opens and written[1:] != written[1:].upper() and names.is_common_noun(term):
            continue
        place = Place(sentence, start, end)
        if not names.is_meant(place, term):
            continue
        span = block.locate(start, end)
        is_safe = composed(scan.document.source[slice(*span)]) == written and names.can_recase(place, term)
        fix = Edit(*span, term) if is_safe else None
        yield hit_in(block, start, end, f'The house spelling is "{term}".', replacements=(term,), fix=fix)
