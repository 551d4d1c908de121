"""A stand-in for the model that runs the commands of any skill, as the client sent them."""

import re
from pathlib import Path

from plugin.mock_api import bash, use
from plugin.prescribed import commands
from plugin.stand_in import StandIn


class Follower(StandIn):
    def open(self, request, **values):
        """Load the skill that a command names, if it names one, and make the scratch folder."""
        if named := re.search(r"Invoke the `(\S+)` skill", request.text):
            request = yield use("Skill", skill=named[1])
        self.skill, self.values = request.text, values
        self.scratch = Path((yield from self.run("scratch.py")))

    def line(self, sign):
        """The first command of the skill that holds `sign`."""
        lines = commands(self.skill, PATH=self.paths, SCRATCH=self.scratch or "", **self.values)
        return next(line for line in lines if sign in line)

    def run(self, sign, flags=""):
        return (yield from self.call(bash(f"{self.line(sign)} {flags}".strip())))

    def refused(self, sign, flags=""):
        request = yield bash(f"{self.line(sign)} {flags}".strip())
        assert request.result.is_error
        return request.result.text

    def write(self, name, content):
        yield from self.call(use("Write", file_path=str(self.scratch / name), content=content))
        return self.scratch / name

    def edit(self, path, old, new):
        yield from self.call(use("Read", file_path=str(path)))
        yield from self.call(use("Edit", file_path=str(path), old_string=old, new_string=new))
