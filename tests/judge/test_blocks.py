"""What a cut leaves of the blocks around it."""

import pytest

HEAD = "| Pump | Flow |\n|---|---|\n"
LAST = "| East | 7 |\n"


@pytest.mark.parametrize(
    ("copy", "result"),
    [
        ("~~It was built in~~ 1962. It still runs.\n", "1962\\. It still runs.\n"),
        ("~~It was built in~~\n1962. It still runs.\n", "1962\\. It still runs.\n"),
        ("It fell\n~~by two~~ - or more.\n", "It fell\n\\- or more.\n"),
        ("It was\n~~built in~~ 1962. It runs.\n", "It was\n1962. It runs.\n"),
        ("~~Press~~ # to end.\n", "\\# to end.\n"),
        ("~~Flow of~~ > 5 is high.\n", "\\> 5 is high.\n"),
        ("Yours\n-- ~~Ann~~\n", "Yours\n\\--\n"),
        ("~~Rated~~ ***\n", "\\***\n"),
        ("~~See~~ [2]: Lind\n", "[2]\\: Lind\n"),
        ("- ~~Tick~~ [x] here\n", "- \\[x] here\n"),
        ("# Press # ~~twice~~\n", "# Press \\#\n"),
        ("~~It ran.~~\n     It stopped.\n", "It stopped.\n"),
        ("It ran.\n# ~~Later~~\nIt stopped.\n", "It ran.\n\nIt stopped.\n"),
        ("It ran.\n# ~~Later~~\n---\n", "It ran.\n\n---\n"),
        ("## Flow ~~rates\n\nIt ran.~~ It stopped.\n", "## Flow\n\nIt stopped.\n"),
        ("It ran ~~well.\n\nIt ran~~ all night.\n", "It ran all night.\n"),
        ("One.\n\n~~Flow~~\n====\n\nTwo.\n", "One.\n\nTwo.\n"),
        ("One.\n\n## ~~Flow~~ ##\n\nTwo.\n", "One.\n\nTwo.\n"),
        ("~~- Oil it.~~ Run it.\n", "- Run it.\n"),
        ("Steps:\n1. ~~Oil~~\n2. Run\n3. Stop\n", "Steps:\n\n2. Run\n3. Stop\n"),
        ("- **~~Oil:** daily~~\n- Run\n", "- Run\n"),
        ("[Oil]\n\n- ~~Run~~\n\n  [oil]: a.md\n", "[Oil]\n\n  [oil]: a.md\n"),
        ("~~##~~ Flow\n", "Flow\n"),
        ("- Oil\n- ~~Parts~~\n    - Seal\n    - Belt\n", "- Oil\n- Seal\n- Belt\n"),
        ("1. ~~Run this:~~\n\n   ```\n   go\n   ```\n", "1. ```\n   go\n   ```\n"),
        ("- Oil\n\n~~Then:~~\n\n    go\n", "- Oil\n\n<!-- -->\n\n    go\n"),
        (f"{HEAD}| ~~West | 4~~ |\n{LAST}", HEAD + LAST),
        (f"{HEAD}| ~~West~~ | ~~4~~ |\n{LAST}", HEAD + LAST),
        (f"{HEAD}~~| West | 4 |~~\n{LAST}", HEAD + LAST),
        (f"{HEAD}| West ~~end | about~~ 4 |\n", f"{HEAD}| West | 4 |\n"),
        (f"{HEAD}~~West~~ | 4\n", f"{HEAD}| | 4\n"),
        ("| ~~Pump~~ | Flow |\n|---|--:|\n| ~~East~~ | 7 |\n", "| Flow |\n|--:|\n| 7 |\n"),
        ("| Pump |~~ Flow |~~\n|---|~~---|~~\n| East |~~ 7 |~~\n", "| Pump |\n|---|\n| East |\n"),
        ("One.\n\n| ~~Pump~~ |\n|---|\n| ~~East~~ |\n\nTwo.\n", "One.\n\nTwo.\n"),
    ],
)
def test_a_block_keeps_its_kind_or_goes_with_its_markers(judged, copy, result):
    assert judged.lay(copy.replace("~~", ""), copy).report()["brackets"] == []
    assert judged.polish() == result


def test_an_approved_cut_keeps_the_kind_too(judged):
    judged.lay("It was built in 1962. It runs.\n", "It was built in 1962. It runs. [shorter]\n").report()
    cut = [{"id": "B1", "quote": "It was built in", "replacement": ""}]
    assert judged.polish("--accept", "B1", resolutions=cut) == "1962\\. It runs.\n"


def test_words_beside_a_backslash_can_be_reworded(judged):
    judged.lay("Built in 1962. It runs.\n", "~~Built in~~ 1962. It runs. [wrong year]\n").report()
    year = [{"id": "B1", "quote": "1962", "replacement": "1963"}]
    assert judged.polish("--accept", "B1", resolutions=year) == "1963\\. It runs.\n"


def test_plain_text_gets_no_backslash(judged, desk):
    desk.write("post.txt", "Built in 1962. It runs.\n")
    desk.write("post-human-edits.txt", "~~Built in~~ 1962. It runs.\n")
    judged.report(draft="post.txt")
    assert judged.run("apply", "--route", "polish", draft="post.txt").status == 0
    assert judged.body("final-draft-1.txt") == "1962. It runs.\n"
