"""The verdict and its reason, genres, and the marks that are no fault."""

import pytest

PLAIN = (
    "We moved the cache to the second rack on Monday, and the load fell by a third. The team will look at "
    "the disks again when the new parts are in the building. Until then the old ones stay in the cupboard."
)
DENSE = (
    "Our robust platform leverages the best tooling. It's not just a list, it's a way of thinking.\n\n"
    "In today's fast-paced world, we delve into a rich tapestry of features.\n\nThe future looks bright.\n"
)
ONE_LINERS = (
    "Great teams delve into problems.\n\nLet that sink in.\n\nOur journey is a testament to grit.\n\n"
    "We leverage empathy every day.\n\nThe future looks bright.\n"
)
LONG = (
    "When the nightly job starts it reads every order from the day before and checks each one against the "
    "price list that was in force at the time and writes the differences to a report for the finance team "
    "and waits for someone in that team to approve the refunds before it does anything else at all."
)


@pytest.mark.parametrize("text", [DENSE, ONE_LINERS])
def test_dense_tells_fail_whatever_the_total(desk, text):
    report = desk.check(text)
    assert (report["verdict"], report["score"] >= 70) == ("fail", True)
    first = desk.run("check", "post.md").out.splitlines()[0]
    assert "FAIL" in first
    assert report["reason"] in first
    assert "tells in" in report["reason"]


def test_one_setting_restores_the_verdict_by_total(desk):
    desk.write(".style/config.yaml", "score: {verdict: total}")
    report = desk.check(DENSE)
    assert report["verdict"] == ("pass" if report["score"] >= 85 else "warn")
    assert desk.run("check", "post.md").status == 0


def test_one_word_never_decides_a_short_text(desk):
    report = desk.check("We delve into the logs on Monday.")
    assert (report["verdict"], [f["severity"] for f in report["findings"]]) == ("pass", ["low"])


def test_a_habit_that_runs_through_a_document_is_not_alone(desk):
    text = f"{PLAIN} We delve into the logs.\n\n{PLAIN}\n\n"
    assert {f["severity"] for f in desk.found(text * 2, "ai-vocabulary")} == {"low"}
    assert {f["severity"] for f in desk.found(text * 3, "ai-vocabulary")} == {"high"}


def test_a_low_tell_that_counted_is_shown_and_required(desk):
    tells = ("We delve into the logs.", "The job could potentially fail.", "Experts say the disk is slow.")
    report = desk.check("\n\n".join(f"{PLAIN} {tell}" for tell in tells))
    own = [f for f in report["findings"] if f["category"] == "ai_patterns" and f["required"]]
    assert (report["verdict"], {f["severity"] for f in own}) == ("warn", {"low"})
    assert "delve" in desk.run("check", "post.md").out


@pytest.mark.parametrize(
    "left", ["TODO: how many?", "It cost TK pounds.", "Lorem ipsum dolor sit amet.", "[add the date]"]
)
def test_a_leftover_keeps_a_piece_from_passing(desk, left):
    report = desk.check(f"{PLAIN} {left}")
    assert report["verdict"] != "pass"
    assert [f["rule"] for f in report["findings"] if f["required"]] in (["leftover"], ["chat-residue"])


def test_all_the_dashes_of_a_document_are_one_charge_and_one_entry(desk):
    once = "We delve into the logs — and the disk is full.\n\n"
    scores = {
        desk.check(once + "The job ran — then it stopped.\n\n" * times + PLAIN)["score"] for times in (1, 2)
    }
    assert len(scores) == 1
    assert (
        sum("dash" in line and "places" in line for line in desk.run("check", "post.md").out.splitlines())
        == 1
    )


@pytest.mark.parametrize(
    "text",
    [
        "- `--fast` – Skip the checksum\n- `--slow` – Verify every block\n\nThe tool reads pages 10–20.",
        "## [1.2.0] — 2026-03-04\n\n- **Gauge** — reads in inches\n- [Guide](guide.md) — how to mount it",
        '"But the tide—"\n\n"Row."\n\n"You take the oars"—he pushed them across—"and I will bail."',
        "The encoder writes 8-bit RGBA pixels. We train it on the MNIST digits and build it with CGO.",
        "The bucket holds 13 volumes and 1 file. The sample network has 4 inputs and a layer of 3 units.",
        "Use the new name in every page that you write.\n\n| Old | New |\n|---|---|\n| rack | shelf |",
        "The cutoff is noon.\n\nFixed labels being cut-off on small screens. The cutoff stays.",
        "If the job is cancelled, you can start it again. You set the timeout when the queue is created. "
        "The worker logs a warning if the file is locked. You can read the result once the job is finished.",
        'The mayor said, "We will leverage our vibrant town center in order to grow," and left for lunch.',
        "We ship the [Acme server][acme srv] today. The ACME rack and the ACME cable follow in the spring.",
    ],
)
def test_what_an_editor_would_leave_costs_nothing(desk, text):
    desk.write("guide.md", "")
    assert [(f["rule"], f["quote"]) for f in desk.check(text)["findings"] if f["severity"] != "low"] == []


def test_in_fiction_speech_is_the_writers_own(desk):
    text = '"We will leverage our vibrant town center," the mayor said.'
    assert {f["severity"] for f in desk.found(text, "ai-vocabulary", "--genre", "fiction")} == {"high"}


def test_a_genre_drops_what_does_not_apply_by_flag_setting_or_path(desk):
    assert desk.found(LONG, "long-sentence")
    assert not desk.found(LONG, "long-sentence", "--genre", "fiction")
    desk.write(".style/config.yaml", "overrides:\n  - paths: ['stories/**']\n    genre: fiction\n")
    assert desk.found(LONG, "long-sentence")
    assert not desk.found(LONG, "long-sentence", name="stories/one.md")
    desk.write(".style/config.yaml", "genre: fiction\nrules: {long-sentence: on}")
    assert desk.found(LONG, "long-sentence")


def test_an_unknown_genre_is_named_with_the_known_ones(desk):
    desk.write(".style/config.yaml", "genre: poem")
    run = desk.run("check", desk.write("post.md", PLAIN))
    assert (run.status, "genre" in run.err, "pull-request" in run.err) == (2, True, True)
