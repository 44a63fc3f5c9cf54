"""Finds the sheet of words in an xlsx, .xls or .ods workbook.

That runs in a process of its own, with limits. calamine fills in the whole rectangle between a sheet's cells
and aborts when memory runs out, so a tiny file with two far-apart cells could otherwise stop the site.
"""

import io
import os
import pickle
import re
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from core.sentences import Plural, Sentence
from game.words.files.cells import shown
from game.words.files.entries import Findings, Line, Wanted, WordFileError, wrong_format
from game.words.files.reasons import Reason
from game.words.files.table import take_words
from game.words.files.text import ProseError, split_lines
from game.words.files.typed import read_typed

SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")
# Of memory, for each cell of a sheet's rectangle.
_BYTES_A_CELL = 50

_SIDE_SHEET = re.compile(r"\s*(notes?|read ?me|info|about|cover|instructions|help|summary|legend)\s*", re.I)
_MACRO_SHEET = re.compile(rb'<sheet [^<>]*(?:state="veryHidden"|:id="")[^<>]*/>')
_OTHER_ZIPS = {
    "word/document.xml": Sentence("This is not a word file: it looks like a Word document."),
    "index/document.iwa": Sentence("This is not a word file: it looks like a Numbers or Pages file."),
}
_ZIP = Sentence("This is not a word file: it looks like a zip archive.")
_DAMAGED = Sentence("This Office file is damaged, has a password, or is no xlsx, .xls or .ods workbook.")
_TOO_LARGE = Sentence(
    "This workbook unpacks to far more than a word list needs. Save the word column alone, as CSV."
)
_TOO_WIDE = Sentence(
    "This workbook is too large to read. Usually that means a stray cell far from the words, or a cell that "
    "is filled down to the end of its sheet. Copy the words into a new workbook."
)
_OUT_OF_MEMORY = re.compile(rb"MemoryError|memory allocation|capacity overflow|Cell limit")


def read_workbook(content: bytes, wanted: Wanted) -> Findings:
    command = [sys.executable, "-c", f"import {__name__} as workbook; workbook.main()"]
    root, request = Path(__file__).parents[3], pickle.dumps((content, wanted))
    try:
        done = subprocess.run(
            command, input=request, capture_output=True, timeout=wanted.limits.seconds, cwd=root
        )
    except subprocess.TimeoutExpired:
        raise WordFileError(_TOO_LARGE) from None
    if done.returncode:
        raise (WordFileError(_TOO_WIDE) if _OUT_OF_MEMORY.search(done.stderr) else wrong_format(_DAMAGED))
    outcome: Findings | WordFileError = pickle.loads(done.stdout)
    if isinstance(outcome, WordFileError):
        raise outcome
    return outcome


def main() -> None:
    os.environ["RUST_BACKTRACE"] = "0"  # Printing one takes 50 MB.
    content, wanted = pickle.load(sys.stdin.buffer)
    with suppress(ImportError, ValueError):  # Only Linux can limit a process's memory.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (wanted.limits.memory, wanted.limits.memory))
    try:
        reply = pickle.dumps(_read_book(content, wanted))
        # The process that asked has no limit, and long texts can be shared between many cells.
        if len(reply) > wanted.limits.unpacked // 4:
            raise WordFileError(_TOO_LARGE)
    except WordFileError as error:
        reply = pickle.dumps(error)
    sys.stdout.buffer.write(reply)


def _read_book(content: bytes, wanted: Wanted) -> Findings:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    file = _checked_zip(content, wanted.limits.unpacked) if content[:2] == b"PK" else io.BytesIO(content)
    try:
        book = CalamineWorkbook.from_filelike(file)
    except CalamineError:
        # calamine gives up on an .ods sheet of 100 million cells without saying why.
        if re.search(rb'rows-repeated="\d{4}', zipfile.ZipFile(file).read("content.xml")):
            raise WordFileError(_TOO_WIDE) from None
        raise
    ordinary = (SheetVisibleEnum.Visible, SheetTypeEnum.WorkSheet)
    names = [sheet.name for sheet in book.sheets_metadata if (sheet.visible, sheet.typ) == ordinary]
    read: dict[str, Findings] = {}
    for group in ([name for name in names if not _SIDE_SHEET.fullmatch(name)], names):
        if not any(found.words for found in read.values()):
            read |= {
                name: _read_sheet(book.get_sheet_by_name(name), wanted) for name in group if name not in read
            }
    with_words = [name for name, found in read.items() if found.words]
    lists = [name for name in with_words if _is_mostly_words(read[name])] or with_words
    if not lists:
        return next((found for found in read.values() if found.skipped or found.notes), Findings(wanted))
    if len(lists) > 1:
        raise WordFileError(
            Sentence(
                "The word sheet is ambiguous: there are words on {sheets}. Save the one you mean by itself.",
                sheets=", ".join(f"“{shown(name)}”" for name in lists[:5]),
            ),
        )
    if (count := len(book.sheet_names)) > 1:
        note = Plural(
            "Of {count} sheet, only “{name}” was read.",
            "Of {count} sheets, only “{name}” was read.",
            count=count,
            name=shown(lists[0]),
        )
        read[lists[0]].notes.insert(0, note)
    return read[lists[0]]


def _checked_zip(content: bytes, most: int) -> io.BytesIO:
    archive = zipfile.ZipFile(file := io.BytesIO(content))
    parts = {part.filename.lower(): part for part in archive.filelist}
    if not any(name.startswith(("xl/", "content.xml")) for name in parts):
        raise wrong_format(next((_OTHER_ZIPS[name] for name in parts if name in _OTHER_ZIPS), _ZIP))
    if sum(part.file_size for part in archive.filelist) > most:
        raise WordFileError(_TOO_LARGE)
    # Excel lists old macro modules as very hidden sheets with no part, which calamine takes for damage.
    if (index := parts.get("xl/workbook.xml")) and _MACRO_SHEET.search(xml := archive.read(index)):
        with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
            for part in parts.values():
                copy.writestr(
                    part.filename, _MACRO_SHEET.sub(b"", xml) if part is index else archive.read(part)
                )
    file.seek(0)
    return file


def _read_sheet(sheet: Any, wanted: Wanted) -> Findings:
    if sheet.start is None:
        return Findings(wanted)
    if (sheet.end[0] + 1) * sheet.width * _BYTES_A_CELL > wanted.limits.memory:
        raise WordFileError(_TOO_WIDE)
    rows = ((n, row) for n, row in enumerate(sheet.iter_rows(), start=1) if row.count("") < len(row))
    # A sheet of one column may be a text file pasted in, with its separators still inside the cells.
    if sheet.start[1] == 0 and not any(any(row[1:]) for row in sheet.to_python(nrows=100)):
        texts = ((n, ",".join(map(_text, row)).rstrip(",").replace("\n", " ")) for n, row in rows)
        if wanted.clues:
            lines = list(texts)
            if typed := read_typed(lines, wanted):
                return typed
            texts = (line for line in lines)
        try:
            return take_words(split_lines(texts, phrases=wanted.phrases), wanted)
        except ProseError as error:
            return Findings(wanted, notes=[error.sentence])
    return take_words((Line(n, [""] * sheet.start[1] + list(map(_text, row))) for n, row in rows), wanted)


def _text(cell: object) -> str:
    """A spreadsheet turns the typed words "true" and "false" into truth values, and 5 into 5.0."""
    return str(cell).lower().removesuffix(".0") if isinstance(cell, bool | float) else str(cell)


def _is_mostly_words(found: Findings) -> bool:
    return len(found.words) > found.skip_counts[Reason.SEVERAL_WORDS] + found.skip_counts[Reason.NOT_LETTERS]
