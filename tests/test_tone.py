"""The five tone values, and the voice that is detected, as `prose check` reports them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

TONES = ["formality", "confidence", "warmth", "energy", "complexity"]

# For each tone, a clearly low text and a clearly high one.
EXTREMES = {
    "formality": (
        "Okay, so the build's broken again. No idea why. I've poked at some stuff and it's pretty weird.",
        "The committee has reviewed the application and considers the documentation insufficient. "
        "A revised submission is therefore required before the end of the financial year.",
    ),
    "confidence": (
        "It might be the cache, or perhaps the disk. I think it could possibly get better. Is that likely?",
        "The cache is the cause. Remove it, and the page will load in a second. Every test agrees.",
    ),
    "warmth": (
        "The samples were weighed and then stored. Each result was recorded by the operator on duty.",
        "You can do this, and we'll help you. Tell us where you got stuck, and we'll look at it together.",
    ),
    "energy": (
        "The river moves slowly at this time of year, and the path beside it is quiet for most of the day.",
        "We launch today! Grab your kit and jump in! Smash that record!",
    ),
    "complexity": (
        "The dog ran off. We went to look. He was in the shed. It was warm in there.",
        "Asynchronous replication introduces consistency anomalies whenever geographically distributed "
        "coordinators acknowledge transactions before the corresponding modifications have propagated to "
        "a majority of the participating replicas.",
    ),
}

KINDS = {
    "pov": """Daily stand-ups are a waste of a good morning, and I think we should stop holding them. Their
defenders say that they keep a team aligned. They are wrong. A team that needs a roll call to learn what
its members are doing has a worse problem than any meeting can cure. I have sat through hundreds, and
nobody ever changed a plan in one. Write the update down and let people work.""",
    "reasoning": """We need a queue for the export jobs, and there are two options. A table in Postgres would
be simple to run, but the downside is polling. The alternative is a broker, which would scale further at
the cost of another service to patch. The trade-off favors the table at our volume. I recommend that we
start there and revisit the decision if the backlog grows.""",
    "tutorial": """# Back up a folder

You need a spare disk and about ten minutes.

1. Open a terminal.
2. Create a folder on the spare disk.
3. Run `rsync -a ~/notes /mnt/spare`.
4. Check the copy. You should see the same files in both places.
""",
    "narrative": """The pager went off at 02:14 on a Sunday. Marta opened the dashboard and saw that checkout
had stopped. We restarted the workers, and nothing changed. Forty minutes later she noticed that a
certificate had expired at midnight. We renewed it, and orders resumed at 03:20. We learned to put
expiry dates on the team calendar.""",
    "analytical": """We measured build times for 1,240 commits. The median fell from 9.1 minutes to 6.4,
a drop of 30%, while the 95th percentile rose by 4%. Builds with a warm cache were 2.2 times as fast compared
with cold ones. The results suggest that cache misses explain most of the slow tail, although the sample
covers one repository.""",
    "reference": """## `open_queue(name, size)`

Opens a queue and returns its handle. Raises `QueueError` if the name is taken.

### Parameters

| Name | Type | Meaning |
|---|---|---|
| `name` | string | Required. At most 64 characters. |
| `size` | integer | Optional. The default is 100. |
""",
    "conversational": """Hey, thanks for coming! This is a little tool I use for my photos, and maybe
you'll like it too. It's not fancy. You point it at a folder and it sorts out the mess, that's all. Got a
weird camera? Tell me, and I'll see what I can do.""",
    "technical": """The scheduler keeps one run queue for each core. When a queue empties, its core takes half
of the tasks from the busiest neighbor. A task carries its own stack, so moving it copies only a pointer.
Timers live in a separate heap, which the idle core polls before it sleeps.""",
}


@pytest.mark.parametrize("name", TONES)
def test_clear_cases_fall_in_the_low_and_high_bands(desk, name):
    low, high = (desk.check(text)["voice"]["tone"][name] for text in EXTREMES[name])
    assert low <= 0.3
    assert high >= 0.7


@pytest.mark.parametrize(
    ("name", "lower", "higher"),
    [
        ("formality", "It's late, and the shop isn't open.", "It is late, and the shop is not open."),
        ("confidence", "The fix probably works.", "The fix works."),
        ("confidence", "The key was removed by Ana.", "Ana removed the key."),
        ("confidence", "The fix works?", "The fix works."),
        ("warmth", "Users can change the theme.", "You can change the theme."),
        ("energy", "The release is out.", "The release is out!"),
        ("complexity", "The job ran. Then it quit.", "The job ran and then it quit."),
    ],
)
def test_one_change_moves_a_tone_the_right_way(desk, name, lower, higher):
    assert desk.check(lower)["voice"]["tone"][name] < desk.check(higher)["voice"]["tone"][name]


def test_a_quotation_is_not_the_writers_voice(desk):
    plain = "The committee received one written complaint during the consultation."
    quoting = plain + "\n\n> Wow, you guys really don't get it! I'm so done!"
    assert desk.check(quoting)["voice"]["tone"]["warmth"] == pytest.approx(
        desk.check(plain)["voice"]["tone"]["warmth"], abs=0.02
    )


PIECES = [
    "Hi",
    "you",
    "don't",
    "maybe",
    "!",
    "?",
    ".",
    '"',
    "\n\n",
    "\n# ",
    "\n> ",
    "\n- ",
    "`x`",
    "9",
    "I/O",
]


@given(st.lists(st.sampled_from(PIECES), max_size=25), st.sampled_from([None, *KINDS]))
def test_any_text_that_is_scored_has_five_tones_from_0_to_1(desk, pieces, voice):
    entry = desk.check(" ".join([*pieces, "word"]), *(["--voice", voice] if voice else []))
    if entry["score"] is not None:
        assert list(entry["voice"]["tone"]) == TONES
        assert all(0 <= value <= 1 for value in entry["voice"]["tone"].values())


@pytest.mark.parametrize("kind", KINDS)
def test_a_clear_case_is_detected_and_loses_nothing(desk, kind):
    entry = desk.check(KINDS[kind])
    assert (entry["voice"]["name"], entry["voice"]["detected"]) == (kind, True)
    assert entry["categories"]["voice"]["score"] == 15


@pytest.mark.parametrize("kind", KINDS)
def test_a_built_in_voice_fits_its_own_kind_when_named(desk, kind):
    assert desk.check(KINDS[kind], "--voice", kind)["categories"]["voice"]["score"] >= 13
