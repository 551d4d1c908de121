"""The Judge in the real client. A script plays the model, and follows the skills as the client sent them."""

import json
import re
import shutil
from pathlib import Path

import pytest

from plugin.client import ROOT, decide
from plugin.follower import Follower
from plugin.mock_api import ask, say, use
from prosecheck.judge.header import body_start, read_header

EXAMPLE = ROOT / "examples" / "judge"
PROPOSALS = json.loads((EXAMPLE / "proposals.json").read_text())


class Judge(Follower):
    def read(self, request):
        self.skill, self.values = request.text, {}
        brief = yield from self.run("start_reading.py")
        scratch, self.values["DRAFT"] = re.findall(r"(?m)^(?:SCRATCH|DRAFT): (.+)", brief)
        self.scratch = Path(scratch)
        return brief

    def report(self, entries):
        """Show the report and ask. Returns the writer's answers."""
        yield from self.write("findings.json", json.dumps(entries))
        self.shown, _, question = (yield from self.run("--findings")).rpartition('\n{"questions"')
        asked = json.loads('{"questions"' + question.partition("\n")[0])
        request = yield [say(self.shown), use("AskUserQuestion", **asked)]
        assert not request.result.is_error, request.result.text
        return "; ".join(re.findall('"="([^"]*)"', request.result.text))

    def reply(self, said, accept, route="polish", wording=()):
        reply = {"said": said, "accept": accept, "route": route, "wording": list(wording)}
        yield from self.write("reply.json", json.dumps(reply))


class Piece:
    """The worked example, and a writer who answers by header."""

    def __init__(self, client, monkeypatch):
        self.client, self.monkeypatch = client, monkeypatch
        for name in ("outline-1.md", "draft-1.md", "draft-1-human-edits.md"):
            shutil.copy(EXAMPLE / name, client.project)

    def converse(self, model, prompt="/prose:judge", approve=(), **answers):
        def by_header(request, session, *_):
            """Which questions there are depends on the catalogue."""
            picks = [answers.get(q["header"], "None") for q in request["input"].get("questions", [])]
            return decide(request, session, picks, approve)

        self.monkeypatch.setattr("plugin.client.decide", by_header)
        session = self.client.converse(prompt, model)
        assert ([asked["tool_name"] for asked in session.prompts], session.denials) == (list(approve), [])
        return session

    def body(self, name):
        text = (self.client.project / name).read_text("utf-8")
        return text[body_start(text) :]

    def mark(self, name, old, new):
        path = self.client.project / name
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


@pytest.fixture
def piece(client, monkeypatch):
    return Piece(client, monkeypatch)


def test_a_plain_answer_takes_six_calls_and_a_later_round_can_rebuild(piece, client):
    def first(request):
        judge = Judge(["."])
        brief = yield from judge.read(request)
        for part in ("negative-form", "B2 line 21", "A backup counts only", "\n9 Our office disk"):
            assert part in brief
        yield from judge.reply((yield from judge.report(PROPOSALS)), "B2")
        summary = yield from judge.run(" apply ")
        assert "the second is fine" in summary and "yes to B2, and no to the rest" in summary

    session = piece.converse(first, Brackets="the second is fine", Route="Light polish (Recommended)")
    assert len(session.requests[-1].results) == 6
    assert "A lot of the files were" in piece.body("final-draft-1.md")
    assert "costs little, since" in piece.body("final-draft-1.md")

    def second(request):
        judge = Judge(["."])
        yield from judge.read(request)
        yield from judge.reply((yield from judge.report([])), "none", "rebuild")
        yield from judge.run(" apply ")
        request = yield use("Skill", skill="prose:carpenter")
        judge.skill, judge.values = request.text, {"FOLDER": ".", "BUNDLE": "judge-handoff-1.md"}
        assert "Next: the Carpenter" in (yield from judge.run(" status "))
        bundle = (client.project / "judge-handoff-1.md").read_text("utf-8")
        yield from judge.write("draft.md", bundle.rpartition("```text\n")[2].partition("```")[0])
        yield from judge.run("--source")

    piece.mark("final-draft-1-human-edits.md", "I sleep better now.", "Nobody here trusts a green tick.")
    piece.converse(second, Route="Carpenter rebuild")
    assert "Nobody here trusts a green tick." in piece.body("draft-2-human-edits.md")
    assert (
        "judge-handoff-1.md" in read_header((client.project / "draft-2.md").read_text("utf-8")).derived_from
    )
    assert not (client.project / "final-draft-2.md").exists()


def test_wording_made_after_the_answer_is_shown_before_it_goes_in(piece, client):
    wording = {"id": "B1", "quote": "A lot of the files", "replacement": "Two files in five"}

    def model(request):
        judge = Judge(["."])
        yield from judge.read(request)
        yield from judge.reply((yield from judge.report(PROPOSALS)), "B1", wording=[wording])
        refusal = yield from judge.refused(" apply ")
        assert not (client.project / "final-draft-1.md").exists()
        assert "Use it" in (yield from judge.call(ask(re.search("- B1.*", refusal)[0], ["Use it", "No"])))
        judge.skill = judge.skill.replace(
            "apply --reply", f"apply {re.search('--seen .*', refusal)[0]} --reply"
        )
        yield from judge.run(" apply ")

    session = piece.converse(model, Brackets="it was 40%, but put it in words", Next="Use it")
    assert "Two files in five" in session.questions[-1]["question"]
    assert "Two files in five were unreadable." in piece.body("final-draft-1.md")


def test_a_bracket_gets_its_paragraph_from_the_carpenter_with_no_rebuild(piece, client):
    paragraph = "The laptop was already in the cupboard, so the drill cost us nothing."
    piece.mark("draft-1-human-edits.md", "[too abrupt?]", "[add a paragraph in this section on money]")

    def model(request):
        judge = Judge(["."])
        yield from judge.read(request)
        request = yield use("Skill", skill="prose:carpenter", args=". One paragraph, for line 21")
        assert "# The Carpenter" in request.text
        yield from judge.reply((yield from judge.report([{"id": "B2", "paragraph": paragraph}])), "B2")
        assert paragraph in judge.shown
        yield from judge.run(" apply ")

    piece.converse(model, Brackets="keep the new paragraph", Route="Light polish (Recommended)")
    assert piece.body("final-draft-1.md").endswith(f"I sleep better now.\n\n{paragraph}\n")
    assert not [*client.project.glob("judge-handoff*"), *client.project.glob("draft-2*")]


def test_a_request_for_help_goes_on_to_the_role_that_is_next(piece):
    def model(request):
        assert "prose:next: Says which" in request.text
        request = yield use("Skill", skill="prose:next")
        guide = Follower()
        guide.skill, guide.values = request.text, {"FOLDER": "."}
        role, path = re.search(r"Next: the (\w+), on (\S+)\. ", (yield from guide.run(" status "))).groups()
        request = yield use("Skill", skill=f"prose:{role.lower()}", args=path)
        assert "B1 line 9" in (yield from Judge([path]).read(request))

    piece.converse(model, "Help me with my post on backups.", approve=["Skill"])
