"""/prose:write in the real client. A script plays the model."""

from plugin.follower import Follower
from plugin.mock_api import ask, bash, use
from plugin.test_client import AWKWARD_NAME, converse_unprompted

DRAFT = "We leverage a barrel. It has paid for itself since 2019.\n"


def test_notes_become_a_checked_piece_in_the_writers_voice_with_no_prompt(client):
    (client.project / ".style").mkdir()
    (client.project / ".style/stoplist.txt").write_text("leverage -> use\n")
    (client.project / ".style/voice.yaml").write_text("passages: [I fixed the shed roof.]\n")
    (client.project / AWKWARD_NAME).write_text("The barrel has paid for itself.\n")
    (client.project / "barrels.md").write_text("Mine.\n")
    writer = Follower([AWKWARD_NAME])

    def model(request):
        assert "a post on my barrel" in request.text
        yield from writer.open(request, GENRE="post", FILE="barrels.md")
        assert "shed roof" in (yield from writer.run('" start'))
        yield from writer.call(use("Read", file_path=str(client.project / AWKWARD_NAME)))
        answer = yield from writer.call(ask("Since when?", ["May", "June"]))
        yield from writer.write("notes.md", answer)
        draft = yield from writer.write("draft.md", DRAFT)
        review = yield from writer.run('" review')
        assert "stoplist" in review and "number: 2019" in review
        yield from writer.edit(draft, "leverage", "use")
        yield from writer.edit(draft, "2019", "June")
        assert "is in the notes" in (yield from writer.run('" finish'))

    converse_unprompted(client, f"/prose:write a post on my barrel from {AWKWARD_NAME}", model, ["June"])
    assert (client.project / "barrels.md").read_text() == "Mine.\n"
    assert (
        client.project / "barrels-2.md"
    ).read_text() == "We use a barrel. It has paid for itself since June.\n"


def test_an_email_leaves_no_file(client):
    writer = Follower()

    def model(request):
        yield from writer.open(request, GENRE="email")
        start = writer.line('" start').replace(" --to 'FILE'", "").removesuffix(" ''")
        assert "subject line" in (yield from writer.call(bash(start)))
        yield from writer.write("notes.md", "Tell Dana that the barrel is full.")
        yield from writer.write("draft.md", "Hi Dana,\n\nThe barrel is full.\n")
        yield from writer.run('" review')
        assert "in your reply" in (yield from writer.run('" finish'))

    converse_unprompted(client, "/prose:write tell Dana that the barrel is full", model)
    assert [path.name for path in client.project.iterdir()] == [".prose"]
