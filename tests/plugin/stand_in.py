"""A stand-in for the model that follows the pre-validator skill as the client sent it."""

import json
import re
from pathlib import Path

from plugin.mock_api import ask, bash, use
from plugin.prescribed import commands, section

DRAFT = """# Moving the backups

We moved the nightly backups to a second disk last week, after the first one filled up twice in a month.
The copy takes about an hour. We leverage a small script to prune old files, and it tells us when it fails.

Billing runs on Fridays. The clerk's form says "pay {amount}" in $USD, so keep `make bill` handy.
Nobody has had to restore a file yet, but we plan to try one each month so that we know the steps.
"""
JUMP = {
    "rule": "abrupt-transition",
    "quote": "Billing runs on Fridays.",
    "line": 6,
    "message": "The text jumps from backups to billing.",
}


class StandIn:
    """Each method is a step for a script to `yield from`."""

    def __init__(self, paths=(), findings=(JUMP,)):
        self.paths = list(paths)
        self.findings = list(findings)
        self.skill = self.scratch = self.reading = None

    def call(self, block):
        request = yield block
        assert not request.result.is_error, f"{block['input']}: {request.result.text}"
        return request.result.text

    def follow(self, heading, **values):
        """Run the commands under a heading of the skill, and return what they printed."""
        outputs = []
        lines = commands(section(self.skill, heading), PATH=self.paths, SCRATCH=self.scratch or "", **values)
        for line in lines:
            outputs.append((yield from self.call(bash(line))))
        assert outputs, f"no command under {heading!r}"
        return "\n".join(outputs)

    def begin(self, request, pasted=None, skill=None):
        if skill:
            request = yield use("Skill", skill=skill)
        plugin = re.search(r"write `PLUGIN` as `(.+?)`", request.text)[1]
        # The client numbers the lines of an included file.
        self.skill = re.sub(r"(?m)^\d+\t", "", request.text).replace("PLUGIN/", f"{plugin}/")
        if pasted is not None:
            folder = yield from self.call(bash(re.search(r'`(python3 ".*?scratch\.py")`', self.skill)[1]))
            self.paths = [Path(folder) / "pasted.md"]
            yield from self.call(use("Write", file_path=str(self.paths[0]), content=pasted))

    def brief(self):
        self.reading = yield from self.follow("Read")
        self.scratch = Path(re.search("SCRATCH: (.+)", self.reading)[1])

    def check(self):
        yield from self.brief()
        content = json.dumps(self.findings, ensure_ascii=False)
        yield from self.call(use("Write", file_path=str(self.scratch / "findings.json"), content=content))
        return (yield from self.follow("Report"))

    def ask(self):
        """Offer the skill's actions, and return the one that the user picked."""
        actions = re.findall(r"^### (.+)", self.skill.partition("\n## Ask\n")[2], re.MULTILINE)
        answer = yield from self.call(ask("What next?", actions))
        return next(action for action in actions if action in answer)
