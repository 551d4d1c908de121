"""Which of Vale's rules run where, as the `rules` and `overrides` of config.yaml."""

from typing import Any

from prosecheck.vale.ini import EVERY_FILE, Ini, as_globs, items
from prosecheck.vale.rules import SEVERITIES

ON, OFF = "on", "off"
TERMS = "Vale.Terms"


def by_glob(ini: Ini) -> dict[str, dict[str, str]]:
    return {
        name: keys for name, keys in ini.sections.items() if name not in ("formats", "asciidoctor", "sphinx")
    }


def is_on(value: str) -> bool:
    """Vale takes any other word, even `yes`, for NO."""
    return value == "YES" or value in SEVERITIES


def is_used(ini: Ini, rule: str) -> bool:
    if any(is_on(keys.get(rule, "NO")) for keys in by_glob(ini).values()):
        return True
    return any(_is_based_on(keys, rule) and rule not in keys for keys in by_glob(ini).values())


def settings(ini: Ini, rules: dict[str, tuple[str, str]]) -> dict[str, Any]:
    """`rules` gives our name and severity for each Vale name.

    A section's styles replace those of `[*]`, and a line about one rule outranks any list of styles.
    """
    everywhere = ini.sections.get(EVERY_FILE, {})
    sections = [(as_globs(name), keys) for name, keys in by_glob(ini).items() if name != EVERY_FILE]
    ranks = list(SEVERITIES.values())
    lowest = ranks.index(SEVERITIES.get(ini.core.get("MinAlertLevel", ""), ranks[0]))

    def state(rule: str, keys: dict[str, str]) -> str:
        value = keys.get(rule, "YES" if _is_based_on(keys, rule) else "NO")
        severity = SEVERITIES.get(value) or SEVERITIES.get(everywhere.get(rule, ""), rules[rule][1])
        if not is_on(value) or ranks.index(severity) < lowest:
            return OFF
        # Only our own file for a rule holds Vale's level already; the wordlist has none.
        return ON if severity == rules[rule][1] and rule != TERMS else severity

    base = {rule: state(rule, everywhere) for rule in rules}
    layers = [
        (globs, {rule: state(rule, keys) for rule in rules if rule not in everywhere})
        for globs, keys in sections
        if "BasedOnStyles" in keys
    ] + [(globs, {rule: state(rule, keys) for rule in rules if rule in keys}) for globs, keys in sections]
    overrides: list[dict[str, Any]] = []
    moved: set[str] = set()
    for globs, states in layers:
        changes = {
            rule: new for rule, new in states.items() if globs and (new != base[rule] or rule in moved)
        }
        moved |= changes.keys()
        if changes:
            if not overrides or overrides[-1]["paths"] != globs:
                overrides.append({"paths": list(globs), "rules": {}})
            overrides[-1]["rules"] |= {rules[rule][0]: new for rule, new in changes.items()}
    return {
        "rules": {rules[rule][0]: new for rule, new in base.items() if new != ON},
        "overrides": overrides,
    }


def _is_based_on(keys: dict[str, str], rule: str) -> bool:
    return rule.partition(".")[0] in items(keys.get("BasedOnStyles", ""))
