"""The few terminal codes that reports use. click has the same, but a plain check starts without it."""

import re

_COLORS = {"red": 31, "green": 32, "yellow": 33, "blue": 34, "magenta": 35, "cyan": 36}
CODE = r"\x1b\[(?:[012]|3[1-6])m"


def style(text: str, *, fg: str | None = None, bold: bool = False, dim: bool = False) -> str:
    codes = (_COLORS[fg] if fg else 0, 1 if bold else 0, 2 if dim else 0)
    return "".join(f"\x1b[{code}m" for code in codes if code) + text + "\x1b[0m"


def unstyle(text: str) -> str:
    return re.sub(CODE, "", text)
