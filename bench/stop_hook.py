"""The whole Stop hook process against a bare Python start, and how often the hook speaks."""

import json
import os
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import median
from time import perf_counter

from corpus import ROOT, arguments, rows

LAUNCHER = str(ROOT / "scripts" / "hook.py")
BARE = [sys.executable, "-c", "pass"]
STOP = [sys.executable, "-ES", LAUNCHER, "stop"]


class User:
    """An empty home folder whose caches are as the start of a session leaves them."""

    def __init__(self, home: str) -> None:
        self.home = home
        self.run([sys.executable, "-E", LAUNCHER, "warm"])

    def run(self, command: list[str], reply: str = "", mode: str = "notify") -> bytes:
        given = json.dumps({"cwd": self.home, "last_assistant_message": reply}).encode()
        env = {"HOME": self.home, "PATH": os.defpath, "LANG": "C.UTF-8", "PROSE_HOOK": mode}
        output = subprocess.check_output(command, input=given, env=env, cwd=self.home)
        if command == STOP:
            outcome = Path(self.home, ".cache", "prose", "last-stop.txt").read_text().strip()
            if not output and not any(reason in outcome for reason in ("no tell", "few tells", "fewer than")):
                sys.exit(f"The hook {outcome}, so its figures would mean nothing.")
        return output

    def time(self, command: list[str], reply: str) -> tuple[float, float]:
        """Wall and processor time, in milliseconds."""
        used, began = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), perf_counter()
        self.run(command, reply)
        wall = perf_counter() - began
        return wall * 1000, (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used) * 1000


def speed(user: User, replies: list[str], rounds: int) -> None:
    """Each reply's best round, which has the least of the machine's noise; then the median reply."""
    fitting = [reply for reply in replies if 380 <= len(reply.split()) <= 420]
    speaks = {reply: bool(user.run(STOP, reply)) for reply in fitting}
    for name, wanted in (("silent", False), ("speaks", True)):
        group = [reply for reply in fitting if speaks[reply] == wanted][:10]
        times = [[(user.time(BARE, text), user.time(STOP, text)) for _ in range(rounds)] for text in group]
        for index, clock in enumerate(("wall", "CPU")):
            bare, hook = (median(min(r[side][index] for r in runs) for runs in times) for side in (0, 1))
            print(f"{name}, {len(group)} replies, {clock}: {hook:.1f} / {bare:.1f} ms = {hook / bare:.2f}")


def voice(user: User, name: str, replies: list[str]) -> None:
    answers = Counter(key for text in replies for key in json.loads(user.run(STOP, text, "revise") or "{}"))
    asks = answers["hookSpecificOutput"]
    speaks = answers["systemMessage"] + asks
    print(f"{name}: speaks on {speaks} of {len(replies)} replies; `revise` would ask on {asks}")


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--speed-only", action="store_true")
    options = parser.parse_args()
    replies = [row["text"] for row in rows(options.data, "assistant")]
    with tempfile.TemporaryDirectory() as home:
        user = User(home)
        speed(user, replies, options.rounds)
        if not options.speed_only:
            voice(user, "Coding agents", [row["text"] for row in rows(options.data, "replies")])


if __name__ == "__main__":
    main()
