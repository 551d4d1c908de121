"""The steps of a rewrite: nothing is saved unverified, and nothing is replaced."""

import pytest

POST = "We leverage a small script to prune the café's old files.\n\nIt listens on port 8443.\n"
BETTER = POST.replace("leverage", "use")


@pytest.fixture
def start(desk):
    def run(content=POST, *options, name="post.md", scratch="scratch"):
        desk.write(name, content)
        (desk.folder / scratch).mkdir(exist_ok=True)
        return desk.run("rewrite", "start", scratch, name, *options)

    return run


def test_the_copy_takes_a_free_name_and_the_originals_encoding(desk, start):
    saved = POST.replace("\n", "\r\n").encode("utf-16")
    start(saved)
    assert (desk.folder / "scratch/draft.md").read_bytes() == POST.encode()
    earlier = desk.write("post.rewrite.md", "An earlier rewrite.")
    desk.write("scratch/draft.md", BETTER.rstrip())
    assert desk.run("rewrite", "save", "scratch").out.endswith("post.rewrite-2.md\n")
    assert (desk.folder / "post.rewrite-2.md").read_bytes() == BETTER.replace("\n", "\r\n").encode("utf-16")
    assert ((desk.folder / "post.md").read_bytes(), earlier.read_text()) == (saved, "An earlier rewrite.")


@pytest.mark.parametrize("form", [(), ("--diff",)])
def test_a_lost_fact_blocks_the_result_until_it_is_approved(desk, start, form):
    start()
    desk.write("scratch/draft.md", BETTER.replace("8443", "443"))
    refused = desk.run("rewrite", "save", "scratch", *form)
    assert (refused.status, "8443" in refused.out, "+We use" in refused.out) == (1, True, False)
    assert not list(desk.folder.glob("*.rewrite*"))
    approved = desk.run("rewrite", "save", "scratch", "--approved", *form)
    assert ("+We use" in approved.out, (desk.folder / "post.rewrite.md").exists()) == (bool(form), not form)


def test_there_are_three_rounds(desk, start):
    start()
    desk.write("scratch/draft.md", BETTER.replace("8443", "443"))
    runs = [desk.run("rewrite", "review", "scratch") for _ in range(4)]
    assert [("review again" in run.out, run.status) for run in runs] == [
        (True, 0),
        (True, 0),
        (False, 0),
        (False, 2),
    ]


def test_the_draft_is_held_to_the_settings_where_the_original_lies(desk, start):
    desk.write("blog/.style/stoplist.txt", "prune\n")
    start(name="blog/post.md")
    desk.write("scratch/draft.md", BETTER)
    assert "(fail) after" in desk.run("rewrite", "review", "scratch").out


def test_an_unchanged_draft_makes_no_copy(desk, start):
    start()
    assert "nothing to save" in desk.run("rewrite", "save", "scratch").out
    assert not list(desk.folder.glob("*.rewrite*"))


def test_each_wrong_start_names_its_cause(desk, start):
    for run, cause in [
        (start(""), "No prose"),
        (start(POST, "--voice", "nobody"), "nobody"),
        (desk.run("rewrite", "review", "scratch"), "holds no rewrite"),
        (start() and start(), "holds a rewrite already"),
        (desk.write("scratch/draft.md", "") and desk.run("rewrite", "save", "scratch"), "is no rewrite"),
        (desk.write("scratch/rewrite.json", "[") and desk.run("rewrite", "save", "scratch"), "damaged"),
    ]:
        assert (run.status, cause in run.err) == (2, True), run.err


def test_a_review_shows_what_changed_most_beside_the_original(desk, start):
    start()
    desk.write("scratch/draft.md", POST.replace("prune", "archive"))
    shown = desk.run("rewrite", "review", "scratch").out.partition("Changed most")[2].splitlines()
    assert ("to prune" in shown[2], "to archive" in shown[3], "Next:" in shown[-1]) == (True, True, True)


def test_what_the_writer_kept_stays_kept_in_the_draft_and_the_saved_copy(desk, start):
    text = POST + "\nWe leverage the pump in order to drain the pond.\n\nThey rang in order to be heard.\n"
    desk.write("post.md", text)
    assert desk.run("dismiss", "post.md", "--rule", "filler", "--all").status == 0
    start(text)
    desk.write("scratch/draft.md", text.replace("leverage", "use"))
    assert "in order to" not in desk.run("rewrite", "review", "scratch").out.split("/100")[1]
    saved = desk.run("rewrite", "save", "scratch").out
    [copy] = desk.run("check", "post.rewrite.md", "--format", "json").json["files"]
    assert len(copy["declined"]) == 2 and f"{copy['score']} ({copy['verdict']}) after" in saved
