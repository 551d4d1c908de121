"""`prose verify` on whole sentences: what has no counterpart, what changed roles, and what passes."""

import pytest

REPORT = """The mail queue stalled on Tuesday. We restarted the relay, and the backlog cleared by noon.

Our monitor polls the relay every minute. It pages whoever is on call.
"""
FIRST = "cleared by noon."


@pytest.fixture
def verify(desk):
    def run(before, after, *options):
        desk.write("a.md", before)
        desk.write("b.md", after)
        return desk.run("verify", "a.md", "b.md", *options)

    return run


@pytest.fixture
def listed(verify):
    def run(before, after):
        files = verify(before, after, "--format", "json").json["files"]
        signs = zip("-+", files, strict=True)
        return [f"{sign}{d['kind']} {d['quote']}" for sign, file in signs for d in file["differences"]]

    return run


def with_sentence(sentence):
    return REPORT.replace(FIRST, f"{FIRST} {sentence}")


@pytest.mark.parametrize(
    ("template", "one", "another"),
    [
        ("Of the 90 parcels we sent, {} were delivered and {} were returned.", "74", "16"),
        ("{} thanked {} for the patch.", "Priya", "Tomas"),
        ("{} was hired by {}.", "Ana Ruiz", "Jon Berg"),
        ("The {} calls the {} on each login.", "gateway", "directory"),
        ("{} wrote the parser. {} drew the icons.", "Priya", "Tomas"),
        ("- Reads: {} per second\n- Writes: {} per second", "900", "40"),
        ("The script reads {}, not {}.", "`HOME`", "`PWD`"),
        ("| Plan | Seats |\n|-|-|\n| Basic | {} |\n| Team | {} |", "3", "25"),
        ("The north shed holds {} bikes.\n\nIt rained.\n\nThe ferry carries {} cars.", "40", "75"),
    ],
)
def test_two_things_that_change_places_are_listed(listed, template, one, another):
    found = listed(template.format(one, another), template.format(another, one))
    assert found == [f"-role {one}", f"-role {another}", f"+role {another}", f"+role {one}"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Priya thanked Tomas.", "Priya was thanked by Tomas."),
        ("The post got 80 points and 31 replies.", "It drew 31 points and 80 replies."),
        (
            "We kept 74 parcels and returned 16 parcels.",
            "In all, 74 parcels were returned. We kept 16 parcels.",
        ),
    ],
)
def test_a_swap_is_found_in_a_reworded_sentence(listed, before, after):
    assert {entry.split()[0] for entry in listed(before, after)} == {"-role", "+role"}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Priya thanked Tomas for the patch.", "Tomas was thanked by Priya for the patch."),
        ("Priya and Tomas wrote the patch.", "Tomas and Priya wrote the patch."),
        ("We serve Oslo, Lima and Accra.", "We serve Accra, Oslo and Lima."),
        (
            "Of these, 74 were delivered and 16 were returned.",
            "Of these, 16 were returned and 74 were delivered.",
        ),
        ("The wait fell from 40 minutes to 12 minutes.", "The wait fell to 12 minutes from 40 minutes."),
        (
            "Priya wrote the parser, and Tomas drew the icons.",
            "Tomas drew the icons. Priya wrote the parser.",
        ),
        ("- **Caching:** 4 seconds saved on each page", "- The cache saves 4 seconds on each page."),
        ("- **Batching:** 9 calls become one request", "- One request replaces 9 calls."),
        (REPORT, "\n".join(reversed(REPORT.splitlines()))),
        (REPORT, REPORT.replace("relay, and the", "relay. The").replace("minute. It", "minute and")),
        (REPORT, REPORT.replace("It pages whoever is on call.", "The duty engineer gets an alert.")),
        (with_sentence("It's not about the tools. It's about the people."), REPORT),
        (with_sentence("That is the real lesson here."), REPORT),
        (with_sentence("Let that sink in."), REPORT),
        ('The trouble is "the logs live on three separate hosts".', "The logs live on three separate hosts."),
    ],
)
def test_an_honest_change_passes(listed, before, after):
    assert listed(before, after) == []


@pytest.mark.parametrize(
    "sentence",
    [
        "Never flush the queue by hand, because that drops unsent mail.",
        "Don't restart it twice.",
        "The relay had run out of file handles after a log rotation failed.",
        "My neighbour heard me swearing through the wall, and brought over a cake.",
    ],
)
def test_a_sentence_with_no_counterpart_is_listed_in_either_direction(listed, sentence):
    assert listed(with_sentence(sentence), REPORT) == [f"-sentence {sentence}"]
    if len(sentence) > 30:
        assert listed(REPORT, with_sentence(sentence)) == [f"+sentence {sentence}"]


def test_a_dropped_sentence_cannot_hide_behind_neighbours_with_its_words(listed):
    sentence = "We restarted the monitor after the queue stalled."
    after = REPORT.replace("We restarted", "Then we restarted").replace("The mail", "Our mail")
    assert listed(with_sentence(sentence), after) == [f"-sentence {sentence}"]


def test_a_clause_can_be_invented_too(listed):
    clause = "although my manager had already ordered a bigger server"
    assert listed(REPORT, REPORT.replace(FIRST, f"cleared by noon, {clause}.")) == [f"+clause {clause}"]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Let's dive into the 14 alerts.", "-number 14"),
        ("Let's dive into what Ingrid found.", "-name Ingrid"),
        ("Here's the thing: never flush the spool by hand.", "-sentence Here's the thing: never flush"),
    ],
)
def test_a_flagged_sentence_may_go_but_not_the_fact_in_it(listed, sentence, expected):
    (found,) = listed(with_sentence(sentence), REPORT)
    assert found.startswith(expected)


def test_an_all_clear_says_what_it_does_not_cover(verify):
    run = verify(REPORT, REPORT.replace("stalled", "stopped"))
    assert (run.status, "Not compared: what a reworded sentence means" in run.out) == (0, True)


def test_the_pairs_follow_splits_and_joins_and_the_most_changed_comes_first(verify):
    after = REPORT.replace("relay, and the", "relay. The").replace("minute. It pages", "minute and may email")
    assert verify(REPORT, after, "--pairs", "--format", "json").json["pairs"] == [
        {
            "before_line": 3,
            "before": "Our monitor polls the relay every minute. It pages whoever is on call.",
            "after_line": 3,
            "after": "Our monitor polls the relay every minute and may email whoever is on call.",
        },
        {
            "before_line": 1,
            "before": "We restarted the relay, and the backlog cleared by noon.",
            "after_line": 1,
            "after": "We restarted the relay. The backlog cleared by noon.",
        },
    ]


def test_an_excused_cut_is_still_shown_among_the_pairs(verify):
    run = verify(with_sentence("Let that sink in."), REPORT, "--pairs")
    assert run.status == 0
    assert run.out.endswith("| Let that sink in.\n  after             (nothing)\n")
