"""Trying a rule on the examples in its own file."""

import re
from collections.abc import Iterator

from prosecheck.catalog.rule import Rule
from prosecheck.config.model import Config
from prosecheck.core.findings import HIGH
from prosecheck.detect.scan import Scan
from prosecheck.document import FORMATS, parse
from prosecheck.engine.pipeline import examine
from prosecheck.files.yaml_file import YamlFile


def try_examples(rule: Rule, config: Config) -> Iterator[str]:
    """For each example that code can try, what is wrong, or an empty text."""
    file = YamlFile(rule.path)
    examples = file.data.get("examples") or {}
    # A question needs a model, and a copy of a built-in rule may rest on code that each release changes.
    if not rule.by_code or rule.detector or rule.trained or examples.get("files"):
        return
    format = examples.get("format") or "markdown"
    if format not in (known := sorted(set(FORMATS.values()) - {"docx"})):
        file.fail(("examples", "format"), f"expected one of {', '.join(known)}")
    # On, whatever the settings say, and at a severity that the gate does not hide.
    setting = config.rule_settings.get(rule.id, {}) | {"severity": HIGH}
    config = config._replace(rule_settings={rule.id: setting})
    for kind in ("flag", "allow"):
        for number, marked in enumerate(examples.get(kind) or []):
            fault = "is no text; put quotes around it"
            if isinstance(marked, str):
                fault = _fault(rule, config, marked, format, should_flag=kind == "flag")
            yield fault and f"{rule.path}, line {file.line_of('examples', kind, number)}: the example {fault}"


def _fault(rule: Rule, config: Config, marked: str, format: str, *, should_flag: bool) -> str:
    wanted = re.findall("«([^«»]*)»", marked) if should_flag else []
    text = re.sub("[«»]", "", marked) if should_flag else marked
    result = examine(Scan(parse(text, format), config), rules=[rule])
    if result.skipped or result.overruns:
        return f"could not be tried. {result.skipped or result.overruns[0]}"
    found = [finding.quote for finding in result.findings]
    # Where no words are marked, any finding will do.
    if bool(found) == should_flag and (not wanted or found == wanted):
        return ""
    expected = _listed(wanted) if wanted or not should_flag else "something"
    return f"expects the rule to find {expected}, but it finds {_listed(found)}"


def _listed(quotes: list[str]) -> str:
    return " and ".join(f'"{quote}"' for quote in quotes) or "nothing"
