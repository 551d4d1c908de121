"""What a brief tells a writer to do. A list of things to avoid would put those very things in mind."""

from typing import NamedTuple


class Habit(NamedTuple):
    """A brief leaves it out when all of its `rules` are off. A short brief has no room for `more`."""

    rules: str
    do: str
    more: str = ""


DASHES = Habit("dash house-dashes", "Join clauses with commas and full stops, in place of dashes.")
# The commonest in labelled text come first.
HABITS = (
    Habit(
        "binary-contrast",
        "Say what is true, without first denying something else.",
        "Mention another view only where a named person holds it, or where you correct a fact.",
    ),
    Habit(
        "aphorism recap-ending generic-conclusion",
        "End a paragraph, and the piece, on its last fact or step.",
        "If a closing line only restates, sums up or would look good as a quotation, stop one line sooner.",
    ),
    Habit(
        "colon-reveal rhetorical-setup signposting throat-clearing faux-insight",
        "Give the point at once, in an ordinary sentence.",
        "Drop any lead-in that announces it, teases it or asks for it. Keep colons for lists and code.",
    ),
    Habit(
        "significance-inflation promotional sincerity-marker",
        "Give the figure or the example, and let the reader judge it.",
        "A fact needs no word on how much it matters, how surprising it is or how frank you are being.",
    ),
    Habit(
        "staccato anaphora forced-triad",
        "Write whole sentences, and list as many things as there are.",
        'Link them with "because", "so" and "but", and let the content set their length and their openings.',
    ),
    Habit(
        "ai-vocabulary stock-phrase abstract-metaphor coined-label copula-avoidance",
        "Use the literal, everyday word, and the names that the reader already knows.",
        'Say what the thing does, in place of a metaphor or a label of your own. "Is" and "has" are fine.',
    ),
    DASHES,
    Habit(
        "stock-heading bold-overuse inline-header-list symbol-for-word emoji",
        "Explain in paragraphs and in words, with little bold and no arrows or emoji.",
        "Use headings only in a long piece, and name the subject of the section in each.",
    ),
)


class Kind(NamedTuple):
    genre: str  # Whose rules the check applies.
    shape: str


KINDS = {
    "post": Kind(
        "post",
        "Open on the event, problem or claim that the post is about. Follow one line of thought, "
        "give the most room to what the notes know best, and keep the writer's doubts.",
    ),
    "docs": Kind(
        "docs",
        "Say first what the thing is for. Then give steps in the order of use, with a command or an example "
        "for each, and say what can go wrong. Describe it as it is today.",
    ),
    # Like a pull request, it is short and has one reader who knows the background.
    "email": Kind(
        "pull-request",
        "Give a subject line that holds the news. Put the request or the answer in the first two sentences, "
        "with any date, then only the background that this reader lacks. Greet and sign off briefly.",
    ),
    "pull-request": Kind(
        "pull-request",
        "Give a title of one line. Say what was wrong, what changes, and why this way. Name only tests that "
        "were run, and leave to the diff what it shows. Follow the repository's template if it has one.",
    ),
    "commit": Kind("commit", "Give a short subject in the manner of the log. The body, if any, says why."),
    "fiction": Kind("fiction", "Stay with what the characters do, see and say, and end on one of those."),
    "academic": Kind(
        "academic",
        "State the claim, then its evidence and its limits. Cite only sources that you were given.",
    ),
}
