"""Reads commands out of the text that the client sent, so that tests run what a model would."""

import re


def section(text, heading):
    match = re.search(rf"^#+ {re.escape(heading)}\n(.*?)(?=^#+ |\Z)", text, re.MULTILINE | re.DOTALL)
    assert match, f"the model was sent no section called {heading!r}"
    return match[1]


def commands(text, **values):
    """The lines of each bash block, with placeholders filled in as `_shared/scripts.md` says.

    A list fills a quoted placeholder with one argument for each item.
    """

    def fill(match):
        value = values[match[0]]
        items = value if isinstance(value, list) else [value]
        return "' '".join(str(item).replace("'", r"'\''") for item in items)

    blocks = re.findall(r"^```bash\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    lines = [line for block in blocks for line in block.splitlines()]
    return [re.sub(rf"(?<=')(?:{'|'.join(values)})\b", fill, line) if values else line for line in lines]
