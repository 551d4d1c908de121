import json

import pytest

from prosecheck.judge.header import body_start


class Round:
    """A draft and its edit copy on the desk, and the two commands."""

    def __init__(self, desk):
        self.desk = desk

    def lay(self, draft, copy=None):
        self.desk.write("draft-1.md", draft)
        self.desk.write("draft-1-human-edits.md", draft if copy is None else copy)
        return self

    def run(self, command, *options, draft="draft-1.md", **files):
        for flag, content in files.items():
            self.desk.write(f"{flag}.json", json.dumps(content))
            options += (f"--{flag}", f"{flag}.json")
        return self.desk.run("judge", command, draft, *options)

    def report(self, *options, **files):
        run = self.run("report", "--format", "json", *options, **files)
        assert run.status == 0, run.err
        return run.json

    def polish(self, *options, **files):
        """The newest final draft's text, below its front matter."""
        run = self.run("apply", "--route", "polish", *options, **files)
        assert run.status == 0, run.err
        self.summary = run.out
        return self.body(max(self.desk.folder.glob("final-draft-?.md")).name)

    def refusal(self, *options, **files):
        before = self.names()
        run = self.run(
            "apply", *(options if "answers" in files else ("--route", "polish", *options)), **files
        )
        assert (run.status, self.names()) == (2, before), run.out
        return run.err

    def names(self):
        return sorted(path.name for path in self.desk.folder.iterdir() if path.suffix != ".json")

    def text(self, name):
        return (self.desk.folder / name).read_bytes().decode()

    def body(self, name):
        return self.text(name)[body_start(self.text(name)) :]


@pytest.fixture
def judged(desk):
    return Round(desk)
