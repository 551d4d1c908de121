"""The user's stoplist and wordlist."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from prosecheck.config.model import REMOVE, STOPLIST_TOKEN
from prosecheck.core.findings import Edit, Hit
from prosecheck.detect.phrase_index import PhraseMatch, find_phrases
from prosecheck.detect.phrases import fits_sense
from prosecheck.detect.rewording import advise, form_is_certain, in_form, safe_edit
from prosecheck.detect.safety import is_quoted
from prosecheck.detect.scan import Scan, hit_in
from prosecheck.document.model import HEADING, LINK, Sentence
from prosecheck.files.text import composed
from prosecheck.language.inflect import BASE, THIRD, forms
from prosecheck.language.tagger import usual_tags
from prosecheck.language.words import TOKEN, per_million


def _find(scan: Scan, index: dict[str, str]) -> Iterator[tuple[Sentence, int, int, PhraseMatch]]:
    if not index:
        return
    for block in scan.document.own_blocks:
        tokens = STOPLIST_TOKEN.findall(block.lower)
        matches = sorted(find_phrases(index, tokens), key=lambda match: (match.first, -match.last))
        spans = [token.span() for token in STOPLIST_TOKEN.finditer(block.lower)] if matches else []
        sentences, done = iter(block.sentences), -1
        sentence = next(sentences)
        for match in matches:
            start, end = spans[match.first][0], spans[match.last][1]
            while start >= sentence.end:
                sentence = next(sentences)
            if match.first > done and not _is_part_of_a_name(block.text, start, end):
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
        templates = [_template(text, entry, quote.lower(), match.form) for text in use]
        replacements = tuple(in_form(text, match.form, sentence, start, end) for text in templates)
        fix = None
        if len(use) == 1 and _is_plain_swap(scan, sentence, start, end, templates[0], match.form):
            fix = safe_edit(scan.document, sentence, start, end, replacements[0])
        message = "On the stoplist. " + advise(quote, replacements, f'Say it without "{quote}".')
        yield hit_in(sentence.block, start, end, message, replacements=replacements, fix=fix)


def _template(replacement: str, entry: str, quote: str, form: str) -> str:
    """The replacement, with `~` on the word that takes the inflection."""
    if form == BASE or replacement == REMOVE or not replacement.replace(" ", "").isalpha():
        return replacement
    words = replacement.split()
    opens_with_verb = "VB" in usual_tags(words[0].lower())[:2]
    is_plural = form == THIRD and not (opens_with_verb and quote.split()[0] != entry.lower().split()[0])
    words[-1 if is_plural else 0] += "~"
    return " ".join(words)


def _is_plain_swap(scan: Scan, sentence: Sentence, start: int, end: int, template: str, form: str) -> bool:
    """Not where the advice is a note, the form is in doubt, or the word has another sense here."""
    if template != REMOVE and re.search(r"[()\[\]/]| or ", template):
        return False
    if not form_is_certain(template, form):
        return False
    if form != BASE and not _inflects(template, form):
        return False
    catalog, tokens = scan.config.catalog, TOKEN.findall(sentence.block.lower[start:end])
    known = [catalog.wording(match.entry) for match in find_phrases(catalog.phrase_index, tokens)]
    return not known or any(fits_sense(wording, sentence, start, end) for wording in known)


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
        if term.islower() and opens and written.lower() == term and written[1:] != written[1:].upper():
            continue
        if "/" in block.text[max(0, start - 1) : start] + block.text[end : end + 1] and written.islower():
            continue
        # "Go" on the list is no reason to capitalize the verb.
        is_plain_word = written[1:].islower() and per_million(written.lower()) >= 20 and term.isalpha()
        if is_plain_word and (opens or not _stands_as_name(sentence, start)):
            continue
        place = block.locate(start, end)
        in_link = any(mark.kind == LINK and start < mark.end for mark in block.marks_at(start, start))
        is_safe = not (is_plain_word or in_link) and composed(scan.document.source[slice(*place)]) == written
        is_safe = is_safe and not is_quoted(block, start, end)
        fix = Edit(*place, term) if is_safe and "-" not in block.text[max(0, start - 1) : end + 1] else None
        yield hit_in(block, start, end, f'The house spelling is "{term}".', replacements=(term,), fix=fix)


def _stands_as_name(sentence: Sentence, start: int) -> bool:
    """The tagger takes the "go" of "written in go" for the verb that it nearly always is."""
    place = bisect_right(sentence.spans, start, key=lambda span: span[1])
    before, _, after = ["", *sentence.tokens, "."][place : place + 3]
    ends_phrase = not after.isalpha() or after in ("and", "or", "for")
    return sentence.tags[place].startswith("NN") or (before in ("in", "use", "uses", "using") and ends_phrase)
