"""The Madman, the Architect and the Carpenter in the real client. A script plays the model."""

import re

from plugin.mock_api import bash, use
from plugin.prescribed import commands, section

FOLDER = "Ann's barrels"
NOTES = "Rain is free, and the tap costs $4 a month.\n"
PLAN = "## Thesis\n\nIt pays.\n\n## Target Audience\n\nGeneral.\n\n## Structure\n\nCost.\n\n## Gaps to Fill\n"
TEXT = "# Barrels\n\nWe leverage a barrel, and it paid for itself in a year.\n"
MENDED = TEXT.replace("leverage", "use")


class Role:
    """Runs a skill's commands as the client sent them."""

    def __init__(self, request):
        self.skill = request.text
        self.values = {"FOLDER": FOLDER}

    def call(self, block):
        request = yield block
        assert not request.result.is_error, f"{block['input']}: {request.result.text}"
        return request.result.text

    def follow(self, heading):
        outputs = []
        for line in commands(section(self.skill, heading), **self.values):
            outputs.append((yield from self.call(bash(line))))
        assert outputs, f"no command under {heading!r}"
        return "\n".join(outputs)

    def start(self):
        self.values["SCRATCH"], _, standing = (yield from self.follow("Start")).partition("\n")
        return standing

    def write(self, name, text):
        yield from self.call(use("Write", file_path=f"{self.values['SCRATCH']}/{name}", content=text))


def test_an_idea_becomes_a_draft_pair_and_then_a_rebuild_with_no_prompt(client):
    piece, style = client.project / FOLDER, client.project / ".style"
    style.mkdir()
    (style / "stoplist.txt").write_text("leverage -> use\n")
    (style / "config.yaml").write_text("voice:\n  default_profile: narrative\n")

    def madman(request):
        assert "rain barrels" in request.text
        role = Role(request)
        yield from role.start()
        yield from role.write("material.md", NOTES)
        yield from role.follow("File")

    def architect(request):
        role = Role(request)
        material = re.search("Material: (.+)", (yield from role.start()))[1]
        assert "Rain is free" in (yield from role.call(use("Read", file_path=str(client.project / material))))
        yield from role.write("outline.md", PLAN)
        yield from role.follow("File")

    def carpenter(request):
        role = Role(request)
        standing = yield from role.start()
        assert "Voice: narrative" in (yield from role.follow("Brief"))
        yield from role.write("draft.md", TEXT)
        assert "stoplist" in (yield from role.follow("Check"))
        yield from role.write("draft.md", MENDED)
        role.values["BUNDLE"] = bundle = re.search("Waiting bundle: (.+)", standing)[1]
        assert "human-edits.md" in (yield from role.follow("File" if bundle == "none" else "File a rebuild"))

    def run(prompt, model):
        session = client.converse(prompt, model)
        assert (session.prompts, session.denials) == ([], [])

    run("/prose:madman rain barrels", madman)
    run(f"/prose:architect {FOLDER}", architect)
    run(f"/prose:carpenter {FOLDER}", carpenter)
    assert "parent: raw-material.md\n" in (piece / "outline-1.md").read_text()
    assert (piece / "draft-1.md").read_text().endswith("parent: outline-1.md\n---\n\n" + MENDED)
    assert (piece / "draft-1-human-edits.md").read_text().endswith("parent: draft-1.md\n---\n\n" + MENDED)

    (piece / "judge-handoff-1.md").write_text("Say more about the cost.\n")
    run(f"/prose:carpenter {FOLDER}", carpenter)
    assert "derived-from: [judge-handoff-1.md]" in (piece / "draft-2.md").read_text()
    assert (piece / "draft-2-human-edits.md").exists()


def test_the_carpenter_needs_only_the_brief_for_one_paragraph(client):
    (client.project / FOLDER / ".style").mkdir(parents=True)
    (client.project / FOLDER / ".style/voice.yaml").write_text("passages: [I fixed the shed roof.]\n")

    def model(request):
        role = Role(request)
        assert "File nothing" in section(role.skill, "One paragraph")
        assert "shed roof" in (yield from role.follow("Brief"))

    assert client.converse(f"/prose:carpenter one paragraph for B1 in {FOLDER}", model).prompts == []
