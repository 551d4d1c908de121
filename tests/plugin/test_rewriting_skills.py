"""/prose:rewrite and voice-apply in the real client. A script plays the model."""

import re

import pytest

from plugin.follower import Follower
from plugin.mock_api import ask, use
from plugin.stand_in import DRAFT
from plugin.test_client import AWKWARD_NAME, converse_unprompted

BETTER = DRAFT.replace("leverage", "use")


def start(writer):
    report = yield from writer.run('rewrite.py" start')
    writer.reading = yield from writer.run("reading.py")
    return re.search(r"Draft: (.+)", report)[1]


@pytest.mark.parametrize("name", [AWKWARD_NAME, "-résumé & notes {a,b}.txt"])
def test_an_invented_year_is_caught_before_the_copy_is_saved(client, name):
    path, writer = client.project / name, Follower([name])
    path.write_text(DRAFT)

    def model(request):
        yield from writer.open(request)
        assert "Keep every number" in writer.skill
        draft = yield from start(writer)
        yield from writer.edit(draft, "We leverage", "Since 2019 we use")
        assert re.search(r"number +2019.*review again", (yield from writer.run('" review')), re.DOTALL)
        assert "Not saved" in (yield from writer.refused('" save'))
        yield from writer.edit(draft, "Since 2019 we", "We")
        assert "Round 2 of 3. Next: save" in (yield from writer.run('" review'))
        assert "Saved" in (yield from writer.run('" save'))

    converse_unprompted(client, f"/prose:rewrite {name}", model)
    assert (path.read_text(), path.with_suffix(f".rewrite{path.suffix}").read_text()) == (DRAFT, BETTER)


def test_pasted_text_comes_back_as_a_diff_once_the_writer_approves_a_loss(client):
    pasted, writer = f"{DRAFT}\nType !`date` at 9\u00a0am.\n", Follower()

    def model(request):
        typed = re.search(r"<command-args>(.*)</command-args>", request.text, re.DOTALL)[1]
        yield from writer.open(request)
        writer.paths = [(yield from writer.write("pasted.md", typed + "\n"))]
        yield from writer.edit((yield from start(writer)), "about an hour", "2 hours")
        yield from writer.refused("--diff")
        yield from writer.call(ask("Keep 2 hours?", ["Keep these changes", "Restore them"]))
        assert "+The copy takes 2 hours." in (yield from writer.run("--diff", "--approved"))

    converse_unprompted(client, f"/prose:rewrite {pasted}", model, ["Keep these changes"])
    assert writer.paths[0].read_text() == pasted
    assert not list(client.project.rglob("*.rewrite*"))


def test_the_original_cannot_be_edited_unasked(client):
    path, writer = client.project / "post.md", Follower(["post.md"])
    path.write_text(DRAFT)

    def model(request):
        yield from writer.open(request)
        yield from writer.call(use("Read", file_path=str(path)))
        yield use("Edit", file_path=str(path), old_string="leverage", new_string="use")

    session = client.converse("/prose:rewrite post.md", model)
    assert ([prompt["tool_name"] for prompt in session.prompts], path.read_text()) == (["Edit"], DRAFT)


def test_voice_apply_holds_each_round_to_the_named_voice(client):
    path, writer = client.project / AWKWARD_NAME, Follower([AWKWARD_NAME])
    path.write_text(DRAFT)
    (client.project / ".style/voices").mkdir(parents=True)
    (client.project / ".style/voices/ann's blog.yaml").write_text("vocabulary: {avoid: [prune]}\n")

    def model(request):
        assert AWKWARD_NAME in request.text
        yield from writer.open(request, NAME="ann's blog")
        assert "ann's blog" in (yield from writer.run('voice.py" list'))
        draft = yield from start(writer)
        assert "prune" in writer.reading
        yield from writer.edit(draft, "leverage", "use")
        assert "voice-avoided-phrase" in (yield from writer.run('" review'))
        yield from writer.edit(draft, "prune", "delete")
        assert "voice-avoided-phrase" not in (yield from writer.run('" review'))
        yield from writer.run('" save')

    converse_unprompted(client, f"/prose:voice-apply {AWKWARD_NAME} --voice ann's blog", model)
    assert path.with_suffix(".rewrite.md").read_text() == BETTER.replace("prune", "delete")
    assert path.read_text() == DRAFT
