"""The Judge in the real client. A script plays the model, and follows the skills as the client sent them."""

import json
import re
import shutil

from plugin.client import ROOT, decide
from plugin.follower import Follower
from plugin.mock_api import say, use
from prosecheck.judge.header import body_start, read_header

EXAMPLE = ROOT / "examples" / "judge"


def judging(draft, proposals=(), resolutions=(), then=None):
    def model(request):
        judge = Follower(["."])
        yield from judge.open(request, DRAFT=draft)
        assert f"report on {draft}" in (yield from judge.run("--preview"))
        assert "negative-form" in (yield from judge.run("reading.py"))
        folder = re.search(r"`(\S+/references/judge/)`", judge.skill)[1]
        for page in re.findall(
            r"`([a-z-]+\.md)`", judge.skill.partition(folder)[2].partition("## Report")[0]
        ):
            yield from judge.call(use("Read", file_path=folder + page))
        yield from judge.write("findings.json", "[]")
        yield from judge.write("proposals.json", json.dumps(list(proposals)))
        report = yield from judge.run("--findings")
        asked = json.loads((yield from judge.run(" question ")))
        request = yield [say(report), use("AskUserQuestion", **asked)]
        assert not request.result.is_error, request.result.text
        answers = {
            q["header"]: re.search(re.escape(q["question"]) + '"="([^"]*)"', request.result.text)[1]
            for q in asked["questions"]
        }
        yield from judge.write("answers.json", json.dumps(answers))
        yield from judge.write("resolutions.json", json.dumps(list(resolutions)))
        summary = yield from judge.run(" apply ")
        assert "keeps the original" in summary
        if then:
            yield from then(judge)

    return model


def test_two_rounds_and_a_rebuild(client, monkeypatch):
    for name in ("outline-1.md", "draft-1.md", "draft-1-human-edits.md"):
        shutil.copy(EXAMPLE / name, client.project)

    def converse(model, **answers):
        def by_header(request, session, *_):
            """Which questions there are depends on the catalogue, so the answers go by header."""
            picks = [answers.get(q["header"], "none") for q in request["input"].get("questions", [])]
            return decide(request, session, picks, ())

        monkeypatch.setattr("plugin.client.decide", by_header)
        session = client.converse("/prose:judge", model)
        assert session.prompts == session.denials == []
        assert sum(e["type"] == "control_request" for e in session.events) == 1

    def body(name):
        text = (client.project / name).read_text("utf-8")
        return text[body_start(text) :]

    def mark(name, old, new):
        path = client.project / name
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")

    proposals, resolutions = (
        json.loads((EXAMPLE / f"{n}.json").read_text()) for n in ("proposals", "resolutions")
    )
    converse(
        judging("draft-1.md", proposals, resolutions), **json.loads((EXAMPLE / "answers.json").read_text())
    )
    assert body("final-draft-1.md") == body(EXAMPLE / "result" / "final-draft-1.md")

    mark("final-draft-1-human-edits.md", "a spare laptop", "a ~~spare~~ laptop [whose?]")
    whose = {"id": "B1", "quote": "a laptop", "replacement": "the office laptop"}
    converse(judging("final-draft-1.md", [whose]), Brackets="Accept B1", Route="Light polish (Recommended)")
    assert body("final-draft-2.md") == body("final-draft-1.md").replace("a spare laptop", "the office laptop")

    def rebuild(judge):
        request = yield use("Skill", skill="prose:carpenter")
        judge.skill, judge.values = request.text, {"FOLDER": ".", "BUNDLE": "judge-handoff-1.md"}
        assert "judge-handoff-1.md" in (yield from judge.run(" status "))
        bundle = (client.project / "judge-handoff-1.md").read_text("utf-8")
        yield from judge.write("draft.md", bundle.rpartition("```text\n")[2].removesuffix("```\n"))
        yield from judge.run("--source")

    mark("final-draft-2-human-edits.md", "I sleep better now.", "Nobody here trusts a green tick.")
    converse(judging("final-draft-2.md", then=rebuild), Route="Carpenter rebuild")
    assert "Nobody here trusts a green tick." in body("draft-2-human-edits.md")
    assert (
        "judge-handoff-1.md" in read_header((client.project / "draft-2.md").read_text("utf-8")).derived_from
    )
    assert not (client.project / "final-draft-3.md").exists()
