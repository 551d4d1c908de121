"""`prose benchmark`: the run, the blind sheet and the scores."""

import csv
import io
import re

import pytest

from jev_mock import KEY, Canned
from prosecheck.benchmark.record import load_record

PLAIN = "We moved the cache to the second rack on Monday, and the load at the café fell by a third."
OTHER = "The team will look at the disks again when the new parts are in the building."
VAGUE = "Experts agree that this is the way to run it in the summer."
MARK = "mark (y/n)"
SHEET = "prose-benchmark/sheet.csv"


def rows_of(desk, name=SHEET):
    with (desk.folder / name).open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def as_csv(rows, **dialect):
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0], **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def run(desk, *options):
    return desk.run("benchmark", "run", "drafts", *options)


def score(desk, *options, by="person"):
    return desk.run("benchmark", "score", "--marked-by", by, "--format", "json", *options)


@pytest.fixture
def drafts(desk, jev):
    """Every arm finds the vague experts. Jev adds a triad in each of two paragraphs, and a recap."""
    desk.write("drafts/a.md", f"{PLAIN}\n\n{VAGUE}\n")
    desk.write("drafts/b.md", f"{OTHER}\n")
    yes = {("forced-triad", PLAIN), ("forced-triad", OTHER), ("recap-ending", OTHER)}
    jev.answer = lambda rule, passage: 0.9 if (rule, passage) in yes else 0.1


@pytest.fixture
def marked(desk, drafts):
    assert run(desk, "--send-to", "jev").status == 0
    rows = [row | {MARK: "n" if row["passage"] == OTHER else "y"} for row in rows_of(desk)]
    desk.write(SHEET, as_csv(rows))
    return rows


def test_the_sheet_pools_the_flags_and_hides_the_arms(desk, drafts):
    run(desk, "--send-to", "jev")
    assert sorted((row["tell"], row["where"], row[MARK]) for row in rows_of(desk)) == [
        ("forced-triad", "drafts/a.md, line 1", ""),
        ("forced-triad", "drafts/b.md, line 1", ""),
        ("recap-ending", "drafts/b.md, the whole document", ""),
        ("vague-attribution", "drafts/a.md, line 3", ""),
    ]
    assert not re.search(r"jev|lexical|local|0\.9", (desk.folder / SHEET).read_text("utf-8"), re.I)
    assert KEY not in (desk.folder / "prose-benchmark/run.json").read_text()


def test_scores_are_counted_by_passage_and_tell(desk, marked):
    scores = score(desk).json
    assert [scores[name] for name in ("documents", "passages", "pool", "marked", "marked_yes")] == [
        2,
        5,
        4,
        4,
        2,
    ]
    local, jev = scores["arms"]["local"], scores["arms"]["jev"]
    assert (local["precision"], local["recall_against_pool"], local["f1"]) == (1, 0.5, 0.6667)
    assert (jev["right"], jev["wrong"], jev["missed"], jev["calls"]) == (2, 2, 0, 5)
    assert jev["cost_usd"] == pytest.approx(5 * 0.000042)
    assert jev["tells"]["forced-triad"]["precision"] == 0.5
    assert local["tells"]["forced-triad"]["precision"] is None
    assert scores["arms"]["claude"] == {"status": "not run", "reason": "it takes --send-to claude"}
    text = desk.run("benchmark", "score", "--marked-by", "model").out
    assert "Recall against the pool" in text and "0.50 (2 of 4)" in text and "model-labelled" in text


def test_an_arm_keeps_every_flag_of_the_arm_beneath_it(desk, jev):
    desk.write(
        "drafts/a.md", "The park stands as a testament to the city, marking a pivotal moment in its life."
    )
    run(desk, "--send-to", "jev")
    arms = load_record("prose-benchmark").arms
    assert {"copula-avoidance", "significance-inflation"} <= set(arms["local"].flags.values())
    assert arms["lexical"].flags.keys() <= arms["local"].flags.keys() <= arms["jev"].flags.keys()


def test_nothing_is_sent_unless_the_arm_is_named(desk, drafts, jev, monkeypatch):
    monkeypatch.setenv("PROSE_BACKEND", "jev")
    done = run(desk)
    assert (done.status, jev.calls) == (0, [])
    assert "jev: not run" in done.out


def test_a_failed_arm_is_not_run_and_a_second_run_goes_on_from_there(desk, drafts, jev):
    answer = jev.answer
    record = desk.folder / "prose-benchmark/run.json"
    # Jev falls silent once its first document is on record.
    jev.answer = lambda rule, passage: None if '"jev"' in record.read_text() else answer(rule, passage)
    done = run(desk, "--send-to", "jev")
    assert done.status == 2 and "jev: not run, because it failed on drafts/" in done.out
    (row,) = rows_of(desk)
    sheet = desk.write(SHEET, as_csv([row | {MARK: "y"}])).read_bytes()
    assert score(desk).json["arms"]["jev"].keys() == {"status", "reason"}

    jev.answer = answer
    done = run(desk, "--send-to", "jev")
    assert done.status == 0 and "1 of 2" not in done.err and "2 of 2" in done.err
    assert (desk.folder / SHEET).read_bytes() == sheet
    assert len(rows_of(desk, "prose-benchmark/sheet-2.csv")) == 3
    assert "leave out 3 unmarked rows" in score(desk).err


def test_one_refused_call_fails_the_arm(desk, drafts, jev):
    jev.script = [Canned(422, {"error": "No. Not this one"})]
    assert re.search(r"jev: not run.*HTTP 422 \(No. Not this one\)\n", run(desk, "--send-to", "jev").out)


def test_marks_outlive_another_run(desk, marked, jev):
    before = {path: path.read_bytes() for path in (desk.folder / "prose-benchmark").iterdir()}
    jev.calls.clear()
    assert "already on a sheet" in run(desk, "--send-to", "jev").out
    desk.write("drafts/b.md", PLAIN)
    done = run(desk, "--send-to", "jev")
    assert done.status == 2 and "choose a new folder" in done.err
    assert before == {path: path.read_bytes() for path in (desk.folder / "prose-benchmark").iterdir()}
    assert not jev.calls


@pytest.mark.parametrize("start", ["=1+1", "+1", "-1", "@SUM(1)", "Go;=1+1;", 'Go; "=1+1', "Go,=1", "＝1"])
def test_no_text_becomes_a_formula_under_any_separator(desk, start):
    desk.write("=name.txt", f"{start} is the sum. {VAGUE}")
    desk.run("benchmark", "run", "=name.txt")
    text = (desk.folder / SHEET).read_text("utf-8-sig")
    assert VAGUE in text
    assert not [cell for cell in re.split(r"[,;\t\n]", text) if re.match(r'[\s"]*[=+@＝-]', cell)]


SAVED_AS = {
    "excel-utf8": lambda rows: as_csv(rows).encode("utf-8-sig"),
    "excel-windows": lambda rows: as_csv(rows).encode("cp1252"),
    "excel-semicolons": lambda rows: as_csv(rows, delimiter=";").encode("cp1252"),
    "excel-unicode-text": lambda rows: as_csv(rows, delimiter="\t").encode("utf-16"),
    "excel-mac": lambda rows: as_csv(rows, lineterminator="\r").encode("mac-roman"),
    "table-name-and-empty-rows": lambda rows: f"Table 1\r\n{as_csv(rows)},,,\r\n\r\n",
    "all-quoted": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL, lineterminator="\n"),
    "rearranged": lambda rows: as_csv([{"Note": "a\nb", "Mark": r[MARK], "ID": r["id"]} for r in rows[::-1]]),
    "words": lambda rows: as_csv([r | {MARK: {"y": " Yes", "n": "FALSE"}[r[MARK]]} for r in rows]),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_the_sheet_is_read_however_it_was_saved(desk, marked, form):
    clean = score(desk).json
    desk.write("saved.csv", SAVED_AS[form](marked))
    assert score(desk, "--sheet", "saved.csv").json == clean


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda rows: as_csv([rows[0] | {MARK: "x"}]), 'row 2: the mark "x" must be'),
        (lambda rows: as_csv([rows[0] | {"id": "r000000000000"}]), "not from this run"),
        (lambda rows: as_csv([rows[0] | {"id": ""}]), "its id is missing"),
        (lambda rows: as_csv([rows[0] | {MARK: mark} for mark in "yn"]), "both y and n"),
        (lambda rows: as_csv([row | {MARK: "?"} for row in rows]), "no row is marked"),
        (lambda rows: as_csv([rows[0] | {"mark": "n"}]), "just one"),
        (lambda rows: f'id,mark,note\n{rows[0]["id"]},y,"oh\n{rows[1]["id"]},n,\n', "unclosed quotation"),
        (lambda rows: b"PK\x03\x04\0\0", "export it as CSV"),
        (lambda rows: "", "has no row with the headings"),
    ],
)
def test_a_sheet_that_cannot_be_trusted_is_an_error(desk, marked, spoil, message):
    desk.write(SHEET, spoil(marked))
    done = score(desk)
    assert done.status == 2 and message in done.err


def test_marks_left_in_a_workbook_are_pointed_out(desk, drafts):
    run(desk)
    desk.write("prose-benchmark/sheet.numbers", b"PK\x03\x04")
    assert "sheet.numbers is not read" in score(desk).err


@pytest.mark.parametrize(
    ("content", "message"), [("{", "damaged"), ("[]", "damaged"), ('{"schema": 2}', "another version")]
)
def test_a_bad_record_is_named_and_kept(desk, drafts, content, message):
    record = desk.write("prose-benchmark/run.json", content)
    assert message in score(desk).err and message in run(desk).err
    assert record.read_text() == content


def test_a_copy_counts_once_and_clean_text_makes_no_sheet(desk):
    for name in ("a.md", "copy.md"):
        desk.write(f"drafts/{name}", PLAIN)
    done = run(desk)
    assert "repeats drafts/a.md" in done.err and "nothing to mark" in done.out
    assert "nothing to score" in score(desk).err
