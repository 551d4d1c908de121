"""The phrases that a profile avoids."""

import re
from collections import Counter
from collections.abc import Iterator

from prosecheck.catalog.phrases import build_index
from prosecheck.core.findings import LOW, MEDIUM, Hit
from prosecheck.detect.mention import Mentions
from prosecheck.detect.phrase_index import find_phrases
from prosecheck.detect.scan import Scan, hit_on_tokens
from prosecheck.language.inflect import BASE, forms
from prosecheck.language.words import FUNCTION_WORDS, TOKEN, lowercase
from prosecheck.voice.choices import choices_in, favoured
from prosecheck.voice.profile import Profile
from prosecheck.voice.wording import times

RULE = "voice-avoided-phrase"

# People annotate their lists: "robust (2x)", "Let's dive in...".
_ANNOTATION = r"(?: \([^()]*\)|\.\.\.|…|[,:!?])+$"


def avoided_phrases(scan: Scan, profile: Profile) -> Iterator[Hit]:
    """A phrase is one mismatch however often it is used, so its repeats are listed at no cost.

    A tell that the writer's own samples hold is none: it is in their voice, and its own rule reports it.
    """
    their_own = _in_the_samples(profile)
    entries = [entry for entry in map(_entry, profile.avoid) if entry[1] or entry[0].lower() not in their_own]
    index = build_index(
        (tokens, number, BASE)
        for number, (phrase, _) in enumerate(entries)
        for tokens in _spellings(phrase)
        if tokens and all(token in scan.places for token in tokens)
    )
    mentions, seen = Mentions(scan.document), set[str]()
    choices = Counter(choice for s in scan.sentences_with(*index) for choice in choices_in(s.tokens))
    terms = {lowercase(spellings[0]) for spellings in scan.config.terms}
    for sentence in scan.sentences_with(*index):
        done = -1
        for match in sorted(find_phrases(index, sentence.tokens), key=lambda m: (m.first, -m.last)):
            start, end = sentence.spans[match.first][0], sentence.spans[match.last][1]
            block = sentence.block
            if match.first <= done or block.lower[start:end] in terms or mentions.covers(block, start, end):
                continue
            phrase, use = entries[match.entry]
            advice = f'Write "{use[0]}".' if use else "Cut it, or say it another way."
            message = f'The {profile.name} voice avoids "{phrase}". {advice}'
            if not use and (own := favoured(phrase.lower(), profile)):
                used = times(max(1, choices[phrase.lower()]))
                message = f'You write "{own[0]}"; this draft has "{phrase}" {used}.'
            severity = LOW if phrase.lower() in seen else MEDIUM
            yield hit_on_tokens(
                sentence, match.first, match.last, message, replacements=use, rule=RULE, severity=severity
            )
            seen.add(phrase.lower())
            done = match.last


def _in_the_samples(profile: Profile) -> set[str]:
    report = profile.data.get("ai_tells_report")
    lists = report.values() if isinstance(report, dict) else ()
    return {phrase_of(str(entry)).lower() for found in lists if isinstance(found, list) for entry in found}


def _entry(text: str) -> tuple[str, tuple[str, ...]]:
    phrase, _, use = text.partition(" -> ")
    replacements = tuple(part.strip() for part in use.split(",") if part.strip()[:1] not in ("", "("))
    return re.sub(_ANNOTATION, "", phrase[:200]).replace("’", "'"), replacements


def _spellings(phrase: str) -> Iterator[list[str]]:
    """As written, and inflected at either end: "circles back", "deep dives"."""
    tokens = TOKEN.findall(lowercase(phrase))
    yield tokens
    for place in {0, len(tokens) - 1} if tokens else ():
        word = tokens[place]
        if word.isalpha() and len(word) > 2 and word not in FUNCTION_WORDS:
            for spelling in forms(word).keys() - FUNCTION_WORDS - {word}:
                yield [*tokens[:place], spelling, *tokens[place + 1 :]]


def phrase_of(entry: str) -> str:
    """An entry of the list, without its notes and replacements."""
    return _entry(entry)[0]
