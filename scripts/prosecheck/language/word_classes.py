"""What a word can be, whatever stands around it. The tagger guesses; these answers are looked up."""

from functools import cache

from prosecheck.language.inflect import GERUND, PAST, forms, inflect
from prosecheck.language.table import Table
from prosecheck.language.tagger import usual_tags
from prosecheck.language.words import FUNCTION_WORDS, per_million

_EVERYDAY = Table("everyday.tsv")


@cache
def words(text: str) -> frozenset[str]:
    """The words of a list, where `word~` stands for all its forms."""
    return frozenset(
        spelling for word in text.split() for spelling in (forms(word[:-1]) if word[-1] == "~" else (word,))
    )


ARTICLES = words("a an the")
POSSESSIVES = words("my your his her its our their")
DETERMINERS = (
    ARTICLES | POSSESSIVES | words("this these those each every any some no all both another several")
)
SUBJECTS = words("i we you he she it they")
MODALS = words(
    "can could may might must shall should will would cannot can't couldn't won't wouldn't shouldn't"
)
BE = words("am is are was were be been being isn't aren't wasn't weren't")
DO = words("do does did don't doesn't didn't")
HAVE = words("has have had hasn't haven't hadn't")
AUXILIARIES = (MODALS | BE | DO | HAVE) - {"be", "been", "being"}
CONJUNCTIONS = words("and or but nor")
SUBORDINATORS = words("if when while because although though unless since once whenever whereas until")
RELATIVES = words("that which who whom whose what where how why whether")
PREPOSITIONS = words(
    """about above across after against along among around as at before behind below between beyond by down
    during for from in inside into like near of off on onto out outside over per than through throughout to
    toward towards under up upon via with within without"""
)
LIGHT_ADVERBS = words("also now still then often always never not already even first just only sometimes")

# After these, "to" and a verb complete the word, and give no purpose: "ask to leave", "a right to vote".
TAKES_INFINITIVE = words(
    """advise~ afford~ agree~ aim~ allow~ appear~ apply~ arrange~ ask~ attempt~ authorize~ beg~ begin~
    bother~ care~ cause~ cease~ challenge~ choose~ claim~ come~ compel~ consent~ continue~ convince~ dare~
    decide~ decline~ demand~ deserve~ design~ desire~ direct~ elect~ enable~ encourage~ expect~ fail~ force~
    forget~ get~ got happen~ hate~ help~ hesitate~ hope~ instruct~ intend~ invite~ know~ learn~ learnt like~
    long~ love~ manage~ mean~ need~ neglect~ offer~ opt~ order~ permit~ persuade~ plan~ prefer~ prepare~
    pretend~ proceed~ promise~ prompt~ prove~ refuse~ remember~ remind~ request~ require~ resolve~ seek~
    seem~ start~ stop~ struggle~ swear~ swore teach~ tell~ tend~ threaten~ train~ trust~ try~ urge~
    volunteer~ vote~ vow~ wait~ want~ warn~ wish~ ability chance decision duty effort freedom incentive
    licence license means motion need obligation opportunity option permission place power pressure proposal
    reason right time urge way ways able afraid anxious easy eager enough free glad happy hard likely ready
    safe sure too unable willing how what whether which"""
)


def is_everyday(word: str) -> bool:
    """Whether a dictionary has the word in lower case."""
    return bool(_EVERYDAY[word] or (word.endswith("s") and len(word) > 3 and _EVERYDAY[word[:-1]]))


def can_be(word: str, *tags: str) -> bool:
    return not set(tags).isdisjoint(usual_tags(word))


def is_bare_verb(word: str) -> bool:
    """Whether it can follow "to" or "must". A word that the lexicon lacks counts if it has a verb's forms."""
    if word in FUNCTION_WORDS or not word.isalpha():
        return word in ("be", "do", "have")
    if can_be(word, "VB", "VBP"):
        return True
    spellings = (inflect(word, GERUND), inflect(word, PAST))
    return all(per_million(spelling) or _EVERYDAY[spelling] for spelling in spellings)


def is_adverb(word: str) -> bool:
    tags = usual_tags(word)
    return word in LIGHT_ADVERBS or (word.endswith("ly") and (not tags or tags[0] == "RB"))


def looks_plural(word: str) -> bool:
    if word in ("people", "children", "men", "women", "data"):
        return True
    is_spelled_so = word.endswith("s") and not word.endswith(("ss", "us", "is", "'s"))
    return is_spelled_so and word not in FUNCTION_WORDS
