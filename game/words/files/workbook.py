"""Streams the cells of an xlsx workbook, within limits.

openpyxl takes three times as long over a large sheet, and sets no limit on what a small file unpacks to.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple
from xml.parsers import expat

from game.words.files.entries import Line, WordFileError
from game.words.files.formats import SAVE_AS, not_a_word_file

MAX_UNPACKED = 200 * 1024 * 1024
MAX_TAGS = 12_000_000
_MAX_STRINGS = 1_500_000
_MAX_SHEETS = 100
_MAX_COLUMNS = 16_384
_MAX_TEXT = 32_767
_MAX_DEPTH = 50
_CHUNK = 64 * 1024
_MAX_TAG_BYTES = 16 * _CHUNK
_OTHER_ZIPS = {
    "word/document.xml": "a Word document",
    "content.xml": "an OpenDocument file (.ods or .odt)",
    "Index/Document.iwa": "a Numbers or Pages file",
    "xl/workbook.bin": "a binary workbook (.xlsb)",
}
_ESCAPE = re.compile(r"_x(00[0-9A-F]{2})_")

Attributes = dict[str, str]


class Sheet(NamedTuple):
    name: str
    hidden: bool
    part: str


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    # zipfile answers damage with all of these; RuntimeError covers passwords and unknown compression.
    except (
        *(zipfile.BadZipFile, zlib.error, expat.ExpatError),
        *(EOFError, LookupError, OSError, RuntimeError, ValueError),
    ):
        raise WordFileError(f"This xlsx file is damaged or incomplete. {SAVE_AS}") from None


def _too_large() -> WordFileError:
    return WordFileError(
        "This xlsx file unpacks to far more than a list of words needs. Save the word column alone, as CSV."
    )


def _refuse_doctype(*_: object) -> None:
    raise ValueError("No workbook has a DOCTYPE, whose entities could expand without end.")


@lru_cache(maxsize=256)
def _local(name: str) -> str:
    return name.rpartition(":")[2]


@lru_cache(maxsize=256)
def _column_index(letters: str) -> int:
    index = 0
    for letter in letters[:4].upper():
        index = index * 26 + ord(letter) - ord("A") + 1
    return index - 1


class _Cells:
    """Gathers the rows of a sheet, or the workbook's shared strings, as the parser meets them."""

    def __init__(self, strings: list[str]) -> None:
        self.strings = strings
        self.lines: list[Line] = []
        self._line = Line(0, [])
        self._cell: Attributes = {}
        self._column = -1
        self._depth = 0
        self._text = ""
        self._in_text = self._in_phonetics = False

    def start(self, name: str, attributes: Attributes) -> None:
        self._depth += 1
        if self._depth > _MAX_DEPTH:
            raise _too_large()
        tag = _local(name)
        if tag == "c":
            self._cell = attributes
        elif tag == "v" or tag == "t":
            self._in_text = not self._in_phonetics
        elif tag == "row":
            self._line, self._column = Line(int(attributes.get("r", self._line.number + 1)), []), -1
        elif tag == "rPh":
            self._in_phonetics = True

    def text(self, text: str) -> None:
        if self._in_text:
            self._text += text
            if len(self._text) > _MAX_TEXT:
                raise _too_large()

    def end(self, name: str) -> None:
        self._depth -= 1
        self._in_text = False
        tag = _local(name)
        if tag == "c":
            self._end_cell()
        elif tag == "si":
            self.strings.append(self._take_text())
            if len(self.strings) > _MAX_STRINGS:
                raise _too_large()
        elif tag == "row" and self._line.cells:
            self.lines.append(self._line)
        elif tag == "rPh":
            self._in_phonetics = False

    def _take_text(self) -> str:
        text, self._text = self._text, ""
        return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text

    def _end_cell(self) -> None:
        reference, kind, text = self._cell.get("r"), self._cell.get("t"), self._take_text()
        self._column = _column_index(reference.rstrip("0123456789")) if reference else self._column + 1
        if not text:
            return
        if kind == "s":
            text = self.strings[int(text)]
        elif kind == "b":
            # A spreadsheet turns the words "true" and "false" into truth values as they are typed.
            text = "true" if text in ("1", "true") else "false"
        cells = self._line.cells
        if not len(cells) <= self._column < _MAX_COLUMNS:
            raise ValueError("A cell is out of order.")
        if self._column > len(cells):
            cells += [""] * (self._column - len(cells))
        cells.append(text)


class Workbook:
    def __init__(self, content: bytes) -> None:
        self._bytes_left, self._tags_left = MAX_UNPACKED, MAX_TAGS
        self._strings: list[str] = []
        with _reporting_damage():
            self._zip = zipfile.ZipFile(io.BytesIO(content))
            names = set(self._zip.namelist())
            if "xl/workbook.xml" not in names:
                kinds = (kind for name, kind in _OTHER_ZIPS.items() if name in names)
                raise not_a_word_file(next(kinds, "a zip archive"))
            links = self._elements("xl/_rels/workbook.xml.rels", "Relationship")
            parts = {link["Id"]: posixpath.join("/xl", link["Target"])[1:] for link in links}
            self.sheets = [
                Sheet(sheet["name"], sheet.get("state", "visible") != "visible", parts[sheet["id"]])
                for sheet in self._elements("xl/workbook.xml", "sheet")
            ]
            for link in links:
                if link["Type"].endswith("/sharedStrings"):
                    list(self._lines(parts[link["Id"]]))

    def lines(self, sheet: Sheet) -> Iterator[Line]:
        with _reporting_damage():
            yield from self._lines(sheet.part)

    def _lines(self, part: str) -> Iterator[Line]:
        cells = _Cells(self._strings)
        for _ in self._parse(part, cells.start, cells.end, cells.text):
            # The empty cells before a far-off one cost time too, though the file doesn't spell them out.
            self._tags_left -= sum(len(line.cells) for line in cells.lines) // 2
            yield from cells.lines
            cells.lines.clear()

    def _elements(self, part: str, tag: str) -> list[Attributes]:
        found = []

        def start(name: str, attributes: Attributes) -> None:
            if _local(name) == tag:
                found.append({_local(key): value for key, value in attributes.items()})
            if len(found) > 2 * _MAX_SHEETS:
                raise _too_large()

        for _ in self._parse(part, start):
            pass
        return found

    def _parse(
        self,
        part: str,
        start: Callable[[str, Attributes], None],
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> Iterator[None]:
        """Feeds one part to the handlers, pausing after each chunk."""
        member = self._zip.getinfo(posixpath.normpath(part))
        # zipfile stops inflating at the declared size, but for other methods only after the harm is done.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("No workbook is compressed that way.")
        self._bytes_left -= member.file_size
        if self._bytes_left < 0:
            raise _too_large()
        parser = expat.ParserCreate()
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = text
        with self._zip.open(member) as file:
            while chunk := file.read(_CHUNK):
                parser.Parse(chunk)
                self._tags_left -= chunk.count(b"<")
                if self._tags_left < 0 or file.tell() - parser.CurrentByteIndex > _MAX_TAG_BYTES:
                    raise _too_large()
                yield
        parser.Parse(b"", True)
        yield
