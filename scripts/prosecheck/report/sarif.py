"""SARIF 2.1.0, for code scanning services and editors."""

import json
import os
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote

from prosecheck.catalog.rule import Rule
from prosecheck.core.errors import InputError
from prosecheck.core.findings import CRITICAL, LOW, RANK, Finding
from prosecheck.core.safe_text import counted, one_line
from prosecheck.core.version import VERSION
from prosecheck.report.line_hashes import line_hashes
from prosecheck.report.locations import Shown, from_root

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
MOST_RESULTS = 24_999  # GitHub refuses the whole of a file that passes its limit of 25,000.
# In a message, brackets would make a link and braces a placeholder.
_ESCAPES = str.maketrans({"\\": "\\\\", "[": "\\[", "]": "\\]", "{": "{{", "}": "}}"})


def render_sarif(files: Sequence[Shown], errors: Sequence[InputError]) -> str:
    rules = {f.rule: file.rules[f.rule] for file in files for f in file.report.findings}
    numbers = {name: number for number, name in enumerate(sorted(rules))}
    notices = [_notice("error", str(error), error.path) for error in errors] + [
        _notice("note", remark.text, file.report.path)
        for file in files
        for remark in file.report.idle_comments
    ]
    results = [result for file in files for result in _results(file, numbers)]
    if (excess := len(results) - MOST_RESULTS) > 0:
        results = sorted(results, key=lambda result: -RANK[result["properties"]["severity"]])[:MOST_RESULTS]
        note = f"Left out {counted(excess, 'finding')}, the least grave, to keep within GitHub's limit."
        notices.append({"level": "warning", "message": _message(note)})
    driver = {"name": "prose", "version": VERSION, "rules": [_rule(rules[name]) for name in numbers]}
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "newlineSequences": ["\r\n", "\n", "\r"],
        "invocations": [{"executionSuccessful": not errors, "toolExecutionNotifications": notices}],
        "results": results,
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)


def _results(file: Shown, numbers: dict[str, int]) -> list[dict[str, Any]]:
    results, artifact = [], _artifact(file.report.path)
    fingerprints = _fingerprints(file, artifact["uri"])
    lines = line_hashes(file.report.path, {finding.line for finding in file.report.findings})
    for finding in file.report.findings:
        region = _region(finding.line, finding.column, finding.end_line, finding.end_column)
        place = {"artifactLocation": artifact, "region": region | {"snippet": {"text": finding.quote}}}
        result: dict[str, Any] = {
            "ruleId": finding.rule,
            "ruleIndex": numbers[finding.rule],
            "level": _level(finding.severity),
            "message": _message(finding.message),
            "locations": [{"physicalLocation": place}],
            "partialFingerprints": {
                "primaryLocationLineHash": lines.get(finding.line, fingerprints[finding]),
                "prose/v1": fingerprints[finding],
            },
            "properties": {"severity": finding.severity, "category": finding.category},
        }
        if finding.fix and (fixed := file.anchors[finding].fix_region):
            edit = {"deletedRegion": _region(*fixed), "insertedContent": {"text": finding.fix.text}}
            result["fixes"] = [{"artifactChanges": [{"artifactLocation": artifact, "replacements": [edit]}]}]
        results.append(result)
    return results


def _fingerprints(file: Shown, uri: str) -> dict[Finding, str]:
    """Copies are numbered among all of a file's findings, so that a baseline changes no fingerprint."""
    seen: Counter[str] = Counter()
    fingerprints = {}
    for finding, anchor in sorted(file.anchors.items(), key=lambda item: item[0].start):
        identity = json.dumps([uri, finding.rule, anchor.quote, anchor.quote and anchor.context])
        seen[identity] += 1
        fingerprints[finding] = f"{sha256(identity.encode()).hexdigest()[:20]}:{seen[identity]}"
    return fingerprints


def _rule(rule: Rule) -> dict[str, Any]:
    return {
        "id": rule.id,
        "shortDescription": _message(rule.title),
        "fullDescription": _message(rule.why),
        "help": _message(rule.advice),
        "defaultConfiguration": {"level": _level(rule.severity)},
        "properties": {"tags": [rule.category]},
    }


def _notice(level: str, text: str, path: str) -> dict[str, Any]:
    location = {"physicalLocation": {"artifactLocation": _artifact(path)}}
    return {"level": level, "message": _message(text), "locations": [location]}


def _level(severity: str) -> str:
    return {CRITICAL: "error", LOW: "note"}.get(severity, "warning")


def _message(text: str) -> dict[str, str]:
    return {"text": one_line(text).translate(_ESCAPES)}


def _artifact(path: str) -> dict[str, str]:
    if os.path.isabs(name := from_root(path)):  # On another drive.
        return {"uri": Path(name).as_uri()}
    return {"uri": quote(os.fsencode(name)), "uriBaseId": "%SRCROOT%"}


def _region(line: int, column: int, end_line: int, end_column: int) -> dict[str, Any]:
    return {"startLine": line, "startColumn": column, "endLine": end_line, "endColumn": end_column}
