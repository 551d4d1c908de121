"""The XML parts of a Word file, read within limits and with no entity expanded."""

import io
import os
import posixpath
import zipfile
import zlib
from collections.abc import Iterator
from typing import NoReturn
from xml.etree.ElementTree import Element
from xml.parsers import expat

from prosecheck.core.errors import InputError
from prosecheck.core.limits import (
    MAX_DOCX_DEPTH,
    MAX_DOCX_PARTS,
    MAX_DOCX_TAGS,
    MAX_DOCX_UNPACKED_BYTES,
    too_deep,
)
from prosecheck.document.readers.docx.layout import OLD_WORD

_COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")  # Holds both old .doc files and encrypted new ones.
_PROTECTED = "is protected by a password. Save a copy without one"
_CHUNK = 1 << 20


class Package:
    def __init__(self, path: str, data: bytes) -> None:
        self._path = path
        self._bytes = self._tags = 0
        if data.startswith(_COMPOUND_FILE):
            is_encrypted = "EncryptedPackage".encode("utf-16-le") in data
            self.refuse(_PROTECTED if is_encrypted else OLD_WORD)
        if os.path.basename(path).startswith("~$"):
            self.refuse("is the lock file that Word keeps beside an open document. Name the document itself")
        if not data.startswith(b"PK"):
            self.refuse("is not a Word file, despite its name" if data else "is empty, so it is no Word file")
        if data.count(b"PK\1\2") > MAX_DOCX_PARTS:  # Listing them is what would cost.
            self.refuse(f"has too many parts: the limit is {MAX_DOCX_PARTS:,}")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, ValueError, NotImplementedError, OverflowError):
            self.refuse("is a damaged Word file: its zip archive is broken or cut short")
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()}

    def refuse(self, reason: str) -> NoReturn:
        raise InputError(self._path, reason) from None

    def has(self, name: str) -> bool:
        return name.lower() in self._parts

    def relations(self, name: str) -> dict[str, str]:
        """What a part points to: addresses by their ids, and other parts by their kinds."""
        folder, file = posixpath.split(name)
        found = {}
        for relation in self.elements(posixpath.join(folder, "_rels", file + ".rels")):
            kind, target = relation.get("Type", "").rpartition("/")[2], relation.get("Target", "")
            if kind == "hyperlink":
                found[relation.get("Id", "")] = target
            else:
                found[kind] = posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")
        return found

    def elements(self, name: str, depth: int = 1) -> Iterator[Element]:
        """Those at one depth, one at a time; none for a missing part.

        Names lose their namespaces, which differ between Word's strict and usual forms.
        """
        if not self.has(name):
            return
        data, opened, finished = self._unpack(name), list[Element](), list[Element]()

        def start(tag: str, attributes: dict[str, str]) -> None:
            if len(opened) >= MAX_DOCX_DEPTH:
                self.refuse(str(too_deep(MAX_DOCX_DEPTH)))
            named = {key.rpartition(" ")[2]: value for key, value in attributes.items()}
            opened.append(Element(tag.rpartition(" ")[2], named))

        def end(tag: str) -> None:
            element = opened.pop()
            if len(opened) >= depth:
                (opened[-1] if len(opened) > depth else finished).append(element)

        def characters(text: str) -> None:
            if not len(opened[-1]):
                opened[-1].text = (opened[-1].text or "") + text

        def doctype(*_: object) -> None:
            self.refuse(f"declares a DOCTYPE in {name}, which Word never does, so prose won't read it")

        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_size, parser.buffer_text = _CHUNK, True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = characters, doctype
        for place in range(0, len(data) + 1, _CHUNK):
            try:
                parser.Parse(data[place : place + _CHUNK], place + _CHUNK > len(data))
            except (expat.ExpatError, ValueError, LookupError) as error:  # The last two are of encodings.
                self.refuse(f"is a damaged Word file: {name} is broken XML ({error})")
            yield from finished
            finished.clear()

    def _unpack(self, name: str) -> bytes:
        part = self._parts[name.lower()]
        self._bytes += part.file_size
        if self._bytes > MAX_DOCX_UNPACKED_BYTES:
            self.refuse(f"is too large when unpacked: the limit is {MAX_DOCX_UNPACKED_BYTES >> 20} MB of XML")
        if part.flag_bits & 1:
            self.refuse(_PROTECTED)
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # Others ignore a limit.
            self.refuse(f"is a damaged Word file: {name} is packed in a way that Word never uses")
        try:
            with self._zip.open(part) as stream:
                data = stream.read(part.file_size + 1)  # Given no size, zipfile inflates past a false one.
        except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError):
            self.refuse(f"is a damaged Word file: {name} cannot be unpacked")
        self._tags += data.count(b"<")
        if self._tags > MAX_DOCX_TAGS:
            self.refuse(f"is too large when unpacked: the limit is {MAX_DOCX_TAGS:,} XML tags")
        return data
