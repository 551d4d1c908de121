"""Writes references/rules/ and docs/rules.md from the rule files."""

from pathlib import Path

from prosecheck.catalog import load_catalog
from prosecheck.files.atomic import write_atomic
from prosecheck.report.outline import CATEGORY_NAMES
from prosecheck.report.rule_page import found_by, rule_page

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "references" / "rules"
_NOTICE = (
    "<!-- Generated from the rule files by bench/build_rule_pages.py. Edit those, not this page. -->\n\n"
)
_INTRODUCTION = """# Rules

Each rule has a page with its reason, its advice, and examples. `prose explain RULE` prints the same page.
You can [change a rule's severity or turn it off](configuration.md), or [write your own](custom-rules.md).

The severity below is the default. A tell that stands alone in its paragraph gets a lower one, or none.
A rule found by reading needs a model, as in `/prose:check`.
A number such as `H9` or `U14` is the rule's place in the Humanizer or the Unslop list.
"""


def pages() -> dict[Path, str]:
    catalog = load_catalog()
    rules = sorted(catalog.rules.values(), key=lambda rule: rule.id)
    index = [_INTRODUCTION]
    for category, name in CATEGORY_NAMES.items():
        index += [f"## {name}\n", "| Rule | About | Severity | Found by |", "| --- | --- | --- | --- |"]
        index += [
            f"| [`{rule.id}`](../references/rules/{rule.id}.md) | {rule.title}"
            + f" (`{rule.numbers}`)" * bool(rule.numbers)
            + " (Judge only)" * rule.judge_only
            + f" | {rule.severity} | {found_by(rule)} |"
            for rule in rules
            if rule.category == category
        ]
        index.append("")
    texts = {FOLDER / f"{rule.id}.md": rule_page(rule) for rule in rules}
    texts[ROOT / "docs" / "rules.md"] = "\n".join(index)
    return {path: _NOTICE + text for path, text in texts.items()}


def main() -> None:
    wanted = pages()
    FOLDER.mkdir(parents=True, exist_ok=True)
    for path in set(FOLDER.glob("*.md")) - wanted.keys():
        path.unlink()
    for path, text in wanted.items():
        write_atomic(str(path), text.encode())


if __name__ == "__main__":
    main()
