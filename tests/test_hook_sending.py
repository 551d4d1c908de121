"""The check of commit messages and pull requests, and the brief at a session's start."""

import itertools
import os

import pytest

from prosecheck.hook.outgoing import outgoing_texts
from replies import BAD, PLAIN
from test_hook import in_a_project, last_run, run  # noqa: F401  (a fixture)

TEXT = 'Don\'t "warm" the cache\n\n# It ran `make` (twice); $5 & more | less > none.'
HEREDOC = f"<<'EOF'\n{TEXT}\nEOF\n"
CALLS = itertools.count()


@pytest.mark.parametrize(
    "command",
    [
        f'git commit -m "$(cat {HEREDOC})"',
        f'git add . && GIT_EDITOR=true git -c a.b=c commit -am "$(cat {HEREDOC}   )" 2>&1 | tail -1',
        f"git commit -F - {HEREDOC}",
        f"# Let's commit.\ngit commit --file=- <<'EOF' && git push\n{TEXT}\nEOF",
        f"cat <<'EOF' | git commit -F -\n{TEXT}\nEOF",
        f"cat > stale.txt {HEREDOC}git commit -F stale.txt",
        f'MESSAGE=$(cat {HEREDOC})\ngit commit --message "$MESSAGE"',
        'git commit \\\n  -m "Don\'t \\"warm\\" the cache" '
        "-m'# It ran `make` (twice); $5 & more | less > none.' -- -mfile",
        "git commit -F 'sub/a message.txt'",
        'git commit -m "$(cat "sub/a message.txt")"',
        "git commit -F - < sub/a\\ message.txt",
        "cd sub; git commit -F 'a message.txt'",
        "git -C sub commit -F 'a message.txt'",
    ],
)
def test_each_way_to_give_git_a_message(desk, command):
    desk.write("sub/a message.txt", TEXT.encode("utf-16"))
    desk.write("stale.txt", "An older message.")
    assert [text for _, text in outgoing_texts(command, str(desk.folder), "commit")] == [TEXT]
    assert outgoing_texts(command, str(desk.folder), "pull-request") == []


@pytest.mark.parametrize(
    "command",
    [
        f'gh pr create --title "A title" --body "$(cat {HEREDOC})"',
        f"git commit -m Other && gh pr create --body-file - -t 'A title' {HEREDOC}",
        "gh pr edit 12 --body-file=body.md --title='A title' --base main",
    ],
)
def test_each_way_to_give_gh_a_text(desk, command):
    desk.write("body.md", TEXT)
    assert outgoing_texts(command, str(desk.folder), "pull-request") == [
        (str(desk.folder), f"A title\n\n{TEXT}")
    ]


@pytest.mark.parametrize(
    "command",
    [
        "git commit --amend --no-edit",
        "git commit -F gone.txt",
        "git commit -F .",
        'git commit -m "$UNKNOWN"',
        "make notes > stale.txt && git commit -F stale.txt",
        "echo 'git commit -m text'",
        "git -C . log --grep commit -m text",
        "cat > notes.md <<EOF\ngit commit -m text\nEOF",
        "git commit -m",
    ],
)
def test_where_no_message_can_be_known_there_is_none(desk, command):
    desk.write("stale.txt", "An older message.")
    assert outgoing_texts(command, str(desk.folder), "commit") == []


def commit(message, call=None, session="one", **env):
    command = f"git commit -F - <<'EOF'\n{message}\nEOF"
    given = {"tool_input": {"command": command}, "tool_use_id": call or next(CALLS)}
    return run(given | {"session_id": f"{os.getcwd()} {session}"}, "commit", **env)


def test_a_message_is_held_once_and_the_next_commit_is_checked_afresh(desk):
    assert commit(BAD) is None
    desk.run("hook", "--commits", "on")
    answer = commit(BAD, call="first")["hookSpecificOutput"]
    assert (answer["permissionDecision"], "updatedInput" in answer) == ("deny", False)
    assert commit(BAD, call="first") is None  # A second handler of the same call.
    assert commit(f"{BAD}Still bad.") is None
    assert commit(f"{BAD}Still bad.") is None  # As after a pre-commit hook failed.
    assert "told once" in last_run(desk, "commit")
    assert commit(f"{BAD}Another change.")
    assert commit(BAD, session="two")


def test_a_hook_that_cannot_remember_holds_nothing(desk):
    desk.run("hook", "--commits", "on")
    assert commit(BAD, PROSE_CACHE_DIR=str(desk.write("a file", "") / "cache")) is None


def test_the_stoplist_counts_and_the_clients_own_footer_does_not(desk):
    desk.run("hook", "--commits", "on")
    footer = (
        "🤖 Generated with [Claude Code](https://claude.com/claude-code)\n\nCo-Authored-By: A <a@example.com>"
    )
    desk.write(".style/config.yaml", "rules: {emoji: high}\n")
    assert commit(f"Move the cache\n\n{PLAIN.rpartition('. ')[0]}.\n\n{footer}") is None
    desk.write(".style/stoplist.txt", "leverage -> use\n")
    assert "stoplist" in str(commit("Leverage the cache for each of the reads"))


def test_a_session_starts_with_the_brief_only_by_the_users_choice(desk):
    desk.write(".style/stoplist.txt", "leverage -> use\n")
    assert run(b"", "session-start") is None
    desk.run("hook", "--brief", "on")
    brief = run(b"", "session-start")["hookSpecificOutput"]["additionalContext"]
    assert brief == desk.run("brief", "--short").out.rstrip("\n") and "leverage" in brief
    assert run(b"", "session-start", PROSE_HOOK="off") is None
    assert "silences every hook" in desk.run("hook", "off", "--brief", "on").err
