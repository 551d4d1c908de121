"""The plugin in the real client. A script plays the model, so these test the wiring and not its judgement."""

import json
import os
import re
import shutil

import pytest

import prosecheck
from plugin.client import ROOT, Client
from plugin.git_server import git_url
from plugin.mock_api import ask, bash, use
from plugin.prescribed import commands, section
from plugin.stand_in import DRAFT, JUMP, StandIn

ACTIONS = ["Fix critical findings", "Go through findings", "Save the report", "Check again"]
AWKWARD_NAME = 'it\'s a "draft" (2).md'


def converse_unprompted(client, prompt, script, answers=()):
    session = client.converse(prompt, script, answers)
    assert session.prompts == []
    assert session.denials == []
    return session


@pytest.fixture
def post(client):
    (client.project / ".style").mkdir()
    (client.project / ".style" / "stoplist.txt").write_text("leverage -> use\n")
    path = client.project / AWKWARD_NAME
    path.write_text(DRAFT)
    return path


def test_the_manifest_carries_the_engines_version():
    assert (ROOT / "plugin.json").resolve() == ROOT / ".claude-plugin" / "plugin.json"
    assert json.loads((ROOT / "plugin.json").read_text())["version"] == prosecheck.__version__


def test_the_check_command_is_a_copy_of_its_skill():
    command, skill = (
        (ROOT / name).read_text() for name in ("commands/check.md", "skills/pre-validator/SKILL.md")
    )
    assert command.partition("allowed-tools:")[2] == skill.partition("allowed-tools:")[2]


@pytest.mark.parametrize("manifest", ["plugin.json", "marketplace.json"])
def test_strict_validation_passes(client, manifest):
    output = client.manage("plugin", "validate", "--strict", ROOT / ".claude-plugin" / manifest)
    assert "Validation passed" in output


def test_a_fresh_install_from_git_sets_itself_up_and_checks(
    tmp_path, repository, bare_python, uv_program, wheelhouse
):
    client = Client(tmp_path / "a new user", plugin=None)
    programs = tmp_path / "bin"
    programs.mkdir()
    for name in ("git", "bash", "sh", "env", "cat"):
        (programs / name).symlink_to(shutil.which(name))
    client.env["PATH"] = os.pathsep.join(map(str, [bare_python.parent, uv_program.parent, programs]))
    client.env |= {"UV_OFFLINE": "1", "UV_FIND_LINKS": str(wheelhouse), "PIP_NO_INDEX": "1"}
    client.env["PROSE_CACHE_DIR"] = str(client.home / "cache")
    with git_url(repository) as url:
        client.manage("plugin", "marketplace", "add", url)
        client.manage("plugin", "install", "prose@prose")
    (client.project / "post.md").write_text(DRAFT)
    reader = StandIn(["post.md"])

    def model(request):
        yield from reader.begin(request)
        assert JUMP["message"] in (yield from reader.check())
        yield from reader.ask()

    converse_unprompted(client, "/prose:check post.md", model, ["Check again"])
    assert str(ROOT) not in reader.skill
    assert len(list(client.home.glob("cache/environments/*/venv-*"))) == 1


@pytest.mark.parametrize("flag", ["", " --global"])
def test_init_makes_the_style_folder(client, flag):
    def model(request):
        [line] = [line for line in commands(request.text) if line.endswith('"' + flag)]
        request = yield bash(line)
        assert not request.result.is_error

    converse_unprompted(client, "/prose:init" + flag, model)
    made = [
        (folder / "stoplist.txt").exists()
        for folder in (client.project / ".style", client.home / ".claude/style")
    ]
    assert made == [not flag, bool(flag)]


@pytest.mark.parametrize("name", ["post.md", AWKWARD_NAME, "-résumé & notes {a,b}.txt"])
def test_check_runs_through_to_the_answered_question(client, name):
    path = client.project / name
    path.write_text(DRAFT)
    reader = StandIn([name])

    def model(request):
        assert name in request.text
        yield from reader.begin(request)
        assert "Open your reply with two sentences" in section(reader.skill, "Report")
        report = yield from reader.check()
        assert "\n6 Billing runs" in reader.reading
        assert JUMP["rule"] in reader.reading
        assert JUMP["message"] in report
        assert (yield from reader.ask()) == "Check again"

    session = converse_unprompted(client, f"/prose:check {name}", model, ["Check again"])
    [question] = session.questions
    assert [option["label"] for option in question["options"]] == ACTIONS
    assert len(session.requests[-1].results) == 4
    assert path.read_text() == DRAFT


def test_findings_reach_the_grader_whatever_characters_they_hold(client, post):
    quote = 'The clerk\'s form says "pay {amount}" in $USD, so keep `make bill` handy.'
    reader = StandIn([post.name], [{**JUMP, "quote": quote, "message": "Drop $(this) \\ `aside`."}])

    def model(request):
        yield from reader.begin(request)
        yield from reader.check()
        reader.skill = reader.skill.replace("--fail-on never", "--fail-on never --format json")
        [graded] = json.loads((yield from reader.follow("Report")))["files"]
        [finding] = [finding for finding in graded["findings"] if finding["source"] == "model"]
        assert (finding["quote"], finding["message"]) == (quote, reader.findings[0]["message"])

    converse_unprompted(client, f"/prose:check {post.name}", model)


def test_the_example_findings_that_the_model_is_shown_are_accepted(client):
    reader = StandIn(["post.md"])
    text = f"{DRAFT}\nWe harness the second disk to leverage its speed.\n"
    (client.project / "post.md").write_text(text)

    def model(request):
        yield from reader.begin(request)
        reader.findings = [json.loads(item) for item in re.findall(r'\{"rule".*\}', reader.skill)]
        report = yield from reader.check()
        assert len(reader.findings) == 2
        assert "reject" not in report.lower()
        assert all(item.get("dismiss", item["quote"]) in report for item in reader.findings)

    converse_unprompted(client, "/prose:check post.md", model)


def test_a_folder_is_checked_file_by_file(client):
    folder = client.project / "the writer's drafts"
    folder.mkdir()
    for name in ("one.md", "two.md"):
        (folder / name).write_text(DRAFT)
    reader = StandIn([folder.name], [{**JUMP, "path": f"{folder.name}/two.md"}])

    def model(request):
        yield from reader.begin(request)
        reader.skill = reader.skill.replace("--fail-on never", "--fail-on never --format markdown")
        first, _, second = (yield from reader.check()).partition("two.md")
        assert "one.md" in first
        assert (JUMP["message"] in first, JUMP["message"] in second) == (False, True)

    converse_unprompted(client, f"/prose:check {folder.name}", model)


def test_a_file_outside_the_project_is_read_but_not_edited_unasked(client):
    path = client.home / "post.md"
    path.write_text(DRAFT)
    reader = StandIn([path])

    def model(request):
        yield from reader.begin(request)
        yield from reader.call(use("Read", file_path=str(path)))
        assert JUMP["message"] in (yield from reader.check())
        yield use("Edit", file_path=str(path), old_string="Fridays", new_string="Mondays")

    session = client.converse(f"/prose:check {path}", model)
    assert [prompt["tool_name"] for prompt in session.prompts] == ["Edit"]
    assert path.read_text() == DRAFT


def test_pasted_text_is_held_to_the_projects_rules_and_can_be_fixed(client, post):
    # Long, with a no-break space and a hard line break: each makes the client query a heredoc.
    log = "one more line\n" * 1000
    pasted = f"{DRAFT}\nType !`date` at 9\u00a0am.\\\nThen wait.\n\n```\n{log}```\n"
    reader = StandIn()

    def model(request):
        typed = re.search(r"<command-args>(.*)</command-args>", request.text, re.DOTALL)[1]
        yield from reader.begin(request, pasted=typed + "\n")
        assert "FAIL" in (yield from reader.check())
        yield from reader.follow((yield from reader.ask()))
        assert "FAIL" not in (yield from reader.check())

    converse_unprompted(client, f"/prose:check {pasted}", model, ["Fix critical findings"])
    assert reader.paths[0].read_text() == pasted.replace("leverage", "use")


def test_the_fix_action_changes_only_the_critical_finding(client, post):
    draft = DRAFT.replace("script to prune", "script in order to prune")
    post.write_text(draft)
    reader = StandIn([post.name])

    def model(request):
        yield from reader.begin(request)
        assert "FAIL" in (yield from reader.check())
        assert "leverage" in (yield from reader.follow((yield from reader.ask())))
        assert "FAIL" not in (yield from reader.check())

    converse_unprompted(client, f"/prose:check {post.name}", model, ["Fix critical findings"])
    assert post.read_text() == draft.replace("leverage", "use")


def test_going_through_findings_applies_what_the_writer_approves(client, post):
    reader = StandIn([post.name])

    def model(request):
        yield from reader.begin(request)
        yield from reader.call(use("Read", file_path=str(post)))
        yield from reader.check()
        guide = re.search(r"`(.+?\.md)`", section(reader.skill, (yield from reader.ask())))[1]
        assert "| Apply |" in (yield from reader.call(use("Read", file_path=guide)))
        yield from reader.call(ask("Replace leverage?", ["Apply", "Keep", "Stop"]))
        yield from reader.call(use("Edit", file_path=str(post), old_string="leverage", new_string="run"))
        assert "FAIL" not in (yield from reader.check())

    converse_unprompted(client, f"/prose:check {post.name}", model, ["Go through findings", "Apply"])
    assert post.read_text() == DRAFT.replace("leverage", "run")


@pytest.mark.parametrize("name", ["paper.tex", "paper.qmd", "paper.Rmd"])
def test_a_paper_is_edited_with_no_prompt(client, name):
    paper = client.project / name
    paper.write_text(DRAFT)
    reader = StandIn([name])

    def model(request):
        yield from reader.begin(request)
        yield from reader.call(use("Read", file_path=str(paper)))
        yield from reader.call(use("Edit", file_path=str(paper), old_string="leverage", new_string="run"))

    converse_unprompted(client, f"/prose:check {name}", model)
    assert paper.read_text() == DRAFT.replace("leverage", "run")


def test_going_through_findings_remembers_what_the_writer_keeps(client, post):
    reader = StandIn([post.name])
    post.write_text(DRAFT + "\nWe stopped the pump in order to clean it.\n")

    def model(request):
        yield from reader.begin(request)
        assert "filler" in (yield from reader.check())
        heading, kept = (yield from reader.ask()), json.dumps([{"rule": "filler", "quote": "in order to"}])
        yield from reader.call(use("Write", file_path=str(reader.scratch / "kept.json"), content=kept))
        assert "Dismissed filler" in (yield from reader.follow(heading))
        assert "1 finding that you dismissed" in (yield from reader.check())

    converse_unprompted(client, f"/prose:check {post.name}", model, ["Go through findings"])


def test_the_saved_report_holds_the_models_findings(client, post):
    saved = post.with_suffix(".prose-report.md")
    reader = StandIn([post.name])

    def model(request):
        yield from reader.begin(request)
        yield from reader.check()
        yield from reader.follow((yield from reader.ask()), REPORT=saved.name)

    converse_unprompted(client, f"/prose:check {post.name}", model, ["Save the report"])
    assert JUMP["message"] in saved.read_text()
    assert post.read_text() == DRAFT


def test_checking_again_sees_the_writers_own_edit(client, post):
    reader = StandIn([post.name])

    def model(request):
        yield from reader.begin(request)
        assert "FAIL" in (yield from reader.check())
        yield from reader.ask()
        post.write_text(DRAFT.replace("leverage", "run"))
        assert "FAIL" not in (yield from reader.check())

    converse_unprompted(client, f"/prose:check {post.name}", model, ["Check again"])


def test_a_plain_request_needs_one_approval(client, post):
    reader = StandIn([post.name])

    def model(request):
        assert "prose:pre-validator: Checks whether" in request.text
        yield from reader.begin(request, skill="prose:pre-validator")
        assert JUMP["message"] in (yield from reader.check())

    session = client.converse("Is my draft ready?", model, approve={"Skill"})
    assert [prompt["tool_name"] for prompt in session.prompts] == ["Skill"]
