"""Finding a file's configuration: project over global over built-in, with the lists joined."""

import os
from contextlib import suppress
from typing import Any

from prosecheck.catalog import Catalog, load_catalog, rule_files
from prosecheck.config import places
from prosecheck.config.dismissals import Dismissal, Dismissals
from prosecheck.config.globs import glob_spec
from prosecheck.config.model import Config
from prosecheck.config.places import Level
from prosecheck.config.schema import DEFAULTS
from prosecheck.core.errors import ConfigError, InputError
from prosecheck.document import format_of, is_document
from prosecheck.document.source import read_source
from prosecheck.files import cache
from prosecheck.files.paths import relative
from prosecheck.files.text import composed

_NOWHERE = Level(None, (), None)
_ADDED_UP = ("exclude", "ignore_patterns", "accept_patterns")
_COMPILED_FILES = ("config.yaml", "stoplist.txt", "wordlist.txt")
_CODE = [
    os.path.join(os.path.dirname(__file__), name)
    for name in ("lists.py", "../catalog/phrases.py", "settings_file.py", "schema.py")
]


class ConfigLoader:
    """Reads each project's files once. Make a new one to see changes to them."""

    def __init__(
        self, *, use_files: bool = True, rule_folders: tuple[str, ...] = (), genre: str | None = None
    ) -> None:
        self._genre = genre
        self._use_files = use_files
        self._rule_folders = tuple(map(os.path.abspath, rule_folders))
        self._personal = places.global_level() if use_files else _NOWHERE
        self._levels: dict[str, Level] = {}
        self._projects: dict[Level, tuple[Config, list[Any]]] = {}
        self._maps_formats: dict[Level, bool] = {}
        self._dismissals: dict[Level, Dismissals] = {}

    def for_path(self, path: str) -> Config:
        """The configuration of a file or a folder. Standard input, "-", takes the working folder's."""
        project = self._level(path)
        if project not in self._projects:
            self._projects[project] = self._load(project)
        config, layers = self._projects[project]
        values, rules = dict(DEFAULTS), dict[str, dict[str, Any]]()
        for globs, layer_values, layer_rules in layers:
            if not globs or self.matches(path, globs):
                formats = values["formats"] | layer_values.get("formats", {})
                values |= layer_values | {key: values[key] + layer_values.get(key, []) for key in _ADDED_UP}
                values["formats"] = formats
                rules |= {name: rules.get(name, {}) | setting for name, setting in layer_rules.items()}
        values["genre"] = self._genre or values["genre"]
        folder = os.path.abspath(path if os.path.isdir(path) else os.path.dirname(path))
        return config._replace(
            values=values,
            rule_settings=rules,
            folder=folder if self._use_files else None,
            dismissals=self._dismissed(path, project),
        )

    def format_of(self, path: str) -> str:
        return format_of(path, self._formats(path))

    def is_document(self, path: str) -> bool:
        return is_document(path) or is_document(path, self._formats(path))

    def _formats(self, path: str) -> dict[str, str]:
        """Broken settings are reported with each document that they stop, and not with every other file."""
        level = self._level(path)
        if level not in self._maps_formats:
            self._maps_formats[level] = False
            with suppress(ConfigError):
                self.for_path(path)
                self._maps_formats[level] = any("formats" in layer[1] for layer in self._projects[level][1])
        return self.for_path(path).values["formats"] if self._maps_formats[level] else {}

    def _dismissed(self, path: str, project: Level) -> tuple[Dismissal, ...]:
        if not project.root or os.path.isdir(path):
            return ()
        if project not in self._dismissals:
            self._dismissals[project] = Dismissals(path)
        return self._dismissals[project].bearing_on(path)

    def matches(self, path: str, globs: list[str]) -> bool:
        """Globs count from the project's root, or from the working folder where there is no project."""
        if not globs or path == "-":
            return False
        name = relative(path, self._level(path).root or os.getcwd())
        return glob_spec(tuple(globs)).match_file(composed(name) + "/" * os.path.isdir(path))

    def _level(self, path: str) -> Level:
        if not self._use_files:
            return _NOWHERE
        folder = path if os.path.isdir(path) else os.path.dirname(path)
        if folder not in self._levels:
            self._levels[folder] = places.project_level(folder)
        return self._levels[folder]

    def _load(self, project: Level) -> tuple[Config, list[Any]]:
        levels = (self._personal, project)
        folders = (*filter(None, (level.find("rules") for level in levels)), *self._rule_folders)
        catalog = load_catalog(folders)
        added_rules = [path for folder in folders for path in rule_files(folder)]
        found = {name: [level.find(name) for level in levels] for name in _COMPILED_FILES}
        paths = [path for pair in found.values() for path in pair if path]
        compiled: dict[str, Any] = (
            _compile(found, catalog)
            if not paths
            else cache.cached(
                paths,
                (cache.stamp(paths + added_rules + _CODE), tuple(catalog.rules), found),
                lambda: _compile(found, catalog),
            )
        )
        guides = [path for level in levels if (path := _style_guide(level))]
        voice_file = _voice_file(project) or _voice_file(self._personal)
        sources = [*paths, *added_rules, *guides, *filter(None, [voice_file])]
        config = Config(
            catalog=catalog,
            values={},
            rule_settings={},
            style_guides=guides,
            voice_file=voice_file,
            voice_folders=places.voice_folders(project, self._personal),
            sources=sources,
            is_configured=bool(sources)
            or any(map(places.is_set_up, project.folders + self._personal.folders)),
            **compiled["lists"],
        )
        return config, compiled["layers"]


def _compile(found: dict[str, list[str | None]], catalog: Catalog) -> dict[str, Any]:
    lists: dict[str, Any] = {
        "stoplist": [],
        "stoplist_index": {},
        "terms": [],
        "term_index": {},
        "warnings": [],
    }
    layers: list[Any] = []
    if not any(path for pair in found.values() for path in pair):
        return {"lists": lists, "layers": layers}

    from prosecheck.config.lists import index_terms, read_stoplists, read_wordlists
    from prosecheck.config.settings_file import SettingsFile

    for path, personal in zip(found["config.yaml"], (True, False), strict=True):
        if path:
            settings = SettingsFile(path, catalog.rules, personal=personal)
            layers += settings.layers
            lists["warnings"] += settings.warnings
    lists["stoplist"], lists["stoplist_index"] = read_stoplists(list(filter(None, found["stoplist.txt"])))
    terms = read_wordlists(list(filter(None, found["wordlist.txt"])))
    lists["terms"], lists["term_index"] = list(terms.values()), index_terms(terms)
    return {"lists": lists, "layers": layers}


def _voice_file(level: Level) -> str | None:
    """The first voice.yaml that holds more than comments."""
    for path in filter(os.path.lexists, level.candidates("voice.yaml")):
        try:
            lines = read_source(path).text.splitlines()
        except InputError as error:
            raise ConfigError(path, None, error.reason) from None
        if any(line.strip() not in ("", "---") and not line.lstrip().startswith("#") for line in lines):
            return path
    return None


def _style_guide(level: Level) -> str | None:
    """The guide is shown to the model, so a stranger's link must not pull in a file from elsewhere."""
    path = level.find("styleguide.md")
    if path and level.root:
        root = os.path.realpath(os.path.dirname(os.path.dirname(path)))
        if not os.path.realpath(path).startswith(os.path.join(root, "")):
            raise ConfigError(path, None, "links to a file outside the project; copy the guide in")
    return path
