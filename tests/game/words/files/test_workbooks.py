import io
import json
import pickle
import re
import subprocess
import sys
import zipfile
from datetime import date
from itertools import islice, product

import openpyxl
import pytest
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st

from game.words.files import Limits, Reason, WordFileError, read_words
from game.words.packs import judging

SHEET = "xl/worksheets/sheet1.xml"


def xlsx(hidden=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row if isinstance(row, list) else [row])
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def unzipped(content):
    archive = zipfile.ZipFile(io.BytesIO(content))
    return {name: archive.read(name).decode() for name in archive.namelist()}


def with_sheet(xml):
    return zipped(unzipped(xlsx(Words=["crane"])) | {SHEET: xml})


def with_cells(*places):
    rows = "".join(f'<row><c r="{place}" t="str"><v>crane</v></c></row>' for place in places)
    return with_sheet(f"<worksheet><sheetData>{rows}</sheetData></worksheet>")


def read(content):
    return read_words(io.BytesIO(content))


@pytest.mark.parametrize(
    "rows",
    [
        ["crane", " Café ", "slate"],
        [["crane", "café", "slate"]],
        ["crane, café, slate"],
        ["word;count", "crane;1", "café;2", "slate;3"],
        ["Birds", [], ["No.", "Word", "Added"], [1, "crane", date(2024, 1, 2)], [2, "cafe"], [3, "slate"]],
        [[], [None, None, "crane", True], [None, None, "cafe", False], [None, None, "slate", True]],
    ],
)
def test_every_layout_gives_the_clean_list(rows):
    assert read(xlsx(Sheet=rows)).words == ("crane", "cafe", "slate")


def test_words_that_a_spreadsheet_turned_into_truth_values_come_back():
    assert read(xlsx(Sheet=["crane", True, False])).words == ("crane", "true", "false")


def test_unusable_cells_are_reported_by_row():
    found = read(xlsx(Sheet=["crane", [], 12345, "n/a", "#N/A", "slate"]))
    assert found.skipped == ((3, "12345", Reason.NOT_LETTERS), (4, "n/a", Reason.NOT_LETTERS))


def test_rows_and_columns_keep_their_numbers_when_the_table_starts_further_in():
    rows = [[], [], [None, "crane", 1], [None, "ox", 2], [None, "slate", 3]]
    assert read(xlsx(Sheet=rows)).skipped == ((4, "ox", Reason.TOO_SHORT),)


def test_a_hidden_macro_sheet_with_no_part_is_passed_over():
    parts = unzipped(xlsx(Words=["crane", "slate"]))
    macro = '<sheet name="Macro1" sheetId="9" state="veryHidden" r:id=""/></sheets>'
    parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace("</sheets>", macro)
    assert read(zipped(parts)).words == ("crane", "slate")


def test_the_case_of_part_names_does_not_matter():
    parts = unzipped(xlsx(Words=["crane", "slate"]))
    renamed = {name.title() if name.startswith("xl/") else name: xml for name, xml in parts.items()}
    assert read(zipped(renamed)).words == ("crane", "slate")


@pytest.mark.parametrize("header", [["Date", "Word"], ["Date", "Word", "Player"], ["Date", "Word", 1, 2]])
def test_a_header_is_no_word_whatever_is_below_it(header):
    dashes = ["-"] * len(header)
    assert read(xlsx(Log=[header, dashes, [date(2024, 1, 2), "crane"]])).words == ("crane",)
    for rows in ([header], [header, dashes], ["Our log", header]):
        with pytest.raises(WordFileError, match="no usable word"):
            read(xlsx(Log=rows))


def test_an_old_excel_workbook():
    sheet = (book := xlwt.Workbook()).add_sheet("Words")
    for row, cells in enumerate([("No.", "Word"), (1, "crane"), (2, "Café"), (3, "slate")]):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    book.save(file := io.BytesIO())
    assert read(file.getvalue()).words == ("crane", "cafe", "slate")


def test_an_opendocument_sheet():
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{cell.format(word)}</table:table-row>" for word in ("crane", "slate"))
    parts = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest/>",
        "content.xml": f'<table:table table:name="Words">{rows}</table:table>',
    }
    assert read(zipped(parts)).words == ("crane", "slate")


def test_prefixes_formatted_runs_phonetics_and_formulas():
    content = with_sheet(
        '<x:worksheet xmlns:x="urn:x"><x:sheetData>'
        '<x:row><x:c t="inlineStr"><x:is><x:r><x:t>cr</x:t></x:r><x:r><x:t>ane_x000D_</x:t></x:r>'
        "<x:rPh><x:t>kurein</x:t></x:rPh></x:is></x:c></x:row>"
        '<x:row><x:c t="str"><x:f>LOWER(Z1)</x:f><x:v>slate</x:v></x:c></x:row>'
        "</x:sheetData></x:worksheet>"
    )
    assert read(content).words == ("crane", "slate")


def test_the_one_sheet_that_lists_words_is_read_and_named():
    found = read(
        xlsx(
            Notes=["Draft"],
            Intro=["Hello", "Put your words on the next sheet.", "Then send it back to the club."],
            Empty=[],
            Old=["apple"],
            Birds=["crane", "heron"],
            hidden=["Old"],
        )
    )
    assert found.words == ("crane", "heron")
    assert found.notes == ("Of 5 sheets, only “Birds” was read.",)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: xlsx(Easy=["crane"], Hard=["abjure"]), "ambiguous.*“Easy”, “Hard”"),
        (lambda: xlsx(Sheet=[["crane", "slate"], ["apple", "bread"]]), "column is ambiguous"),
        (lambda: xlsx(Sheet=[]), "no usable word"),
        (lambda: xlsx(Sheet=["crane"])[:-200], "damaged"),
        (lambda: with_sheet('<worksheet><sheetData><row><c t="str"><v>crane</v></c></row><row>'), "damaged"),
        (lambda: with_sheet('<sheetData><row><c t="s"><v>99</v></c></row></sheetData>'), "damaged"),
        (lambda: with_cells("A1", "XFD1048576"), "stray cell"),
        (lambda: with_cells("A1", "CA1048576"), "stray cell"),
        (lambda: with_cells("A1048576", "XFD1048576"), "stray cell"),
        (lambda: zipped({"word/document.xml": ""}), "a Word document"),
        (lambda: zipped({"content.xml": ""}), r"\.ods"),
        (lambda: zipped({"words.txt": "crane"}), "a zip archive"),
    ],
)
def test_a_refusal_names_its_cause(content, cause):
    with pytest.raises(WordFileError, match=cause):
        read(content())


def test_a_workbook_is_refused_by_the_size_that_it_would_unpack_to():
    content = bytearray(xlsx(Sheet=["crane"]))
    size = content.index(b"PK\x01\x02") + 24
    content[size : size + 4] = (Limits().unpacked + 1).to_bytes(4, "little")
    with pytest.raises(WordFileError, match="unpacks"):
        read(content)


def test_a_workbook_that_takes_too_long_is_refused():
    with pytest.raises(WordFileError, match="unpacks"):
        read_words(io.BytesIO(xlsx(Sheet=["crane"])), limits=Limits(seconds=0.001))


def xls(*places):
    sheet = (book := xlwt.Workbook()).add_sheet("Words")
    for row, column in places:
        sheet.write(row, column, "crane")
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods(*rows):
    """Each row is its text, and how often it is repeated down and across."""
    xml = "".join(
        f'<table:table-row table:number-rows-repeated="{down}">'
        f'<table:table-cell table:number-columns-repeated="{across}"'
        + (f' office:value-type="string"><text:p>{text}</text:p></table:table-cell>' if text else "/>")
        + "</table:table-row>"
        for text, down, across in rows
    )
    kind = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest/>",
    }
    return zipped(kind | {"content.xml": f'<table:table table:name="Words">{xml}</table:table>'})


def sharing(text, rows):
    """Words with one long clue, which the file holds only once."""
    words = ("".join(letters) for letters in product("abcdefghij", repeat=5))
    cells = "".join(
        f'<row><c t="str"><v>{word}</v></c><c t="s"><v>0</v></c></row>' for word in islice(words, rows)
    )
    parts = unzipped(with_sheet(f"<worksheet><sheetData>{cells}</sheetData></worksheet>"))
    return zipped(parts | {"xl/sharedStrings.xml": f"<sst><si><t>{text}</t></si></sst>"})


READ_AS_A_PACK = """
import pickle, re, resource, sys
from game.words.files import WordFileError, read_words
def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
file, limits = pickle.load(sys.stdin.buffer)
before = peak()
try:
    said = " ".join(read_words(file, lengths=range(2, 15), clues=True, limits=limits).words)
except WordFileError as error:
    said = str(error)
print((peak() - before + resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss) // 1024, said)
"""
UPLOADS = {
    "xlsx, far down": (lambda: with_cells("A1", "A1048576"), "^crane$"),
    "xlsx, far down and across": (lambda: with_cells("A1", "Z1048576"), "stray cell"),
    "xlsx, a huge string": (lambda: sharing("a " * 50_000_000, 1), "unpacks"),
    "xlsx, a string in many cells": (lambda: sharing("a " * 16_000, 20_000), "too large"),
    "xlsx, a string in fewer cells": (lambda: sharing("a " * 16_000, 500), "unpacks"),
    "xls, far down and across": (lambda: xls((0, 0), (65535, 255)), "stray cell"),
    "ods, blank to the end": (lambda: ods(("crane", 1, 1), ("", 1048575, 16384)), "^crane$"),
    "ods, repeated": (lambda: ods(("crane", 1048576, 20)), "too large"),
    "ods, repeated further": (lambda: ods(("crane", 1048576, 16384)), "too large"),
    "code": (lambda: b"words = ['crane'," + b"1," * 250_000 + b"]", "code of over"),
    "JSON": (lambda: json.dumps([dict.fromkeys(range(30), "crane"), *[{}] * 120_000]).encode(), "^crane$"),
    "text": (lambda: b"crane\n" + b"a\n" * 260_000, "^crane$"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a process's memory")
@pytest.mark.parametrize(("content", "outcome"), UPLOADS.values(), ids=UPLOADS)
def test_a_packs_upload_fits_in_128_mb(content, outcome):
    request = pickle.dumps((io.BytesIO(content()), judging.LIMITS))
    done = subprocess.run(
        [sys.executable, "-c", READ_AS_A_PACK], input=request, capture_output=True, check=True
    )
    megabytes, said = done.stdout.decode().strip().split(" ", 1)
    assert re.search(outcome, said)
    assert int(megabytes) < 128


INTACT = xlsx(Sheet=["crane", "slate"])


@settings(deadline=None, max_examples=20)
@given(st.integers(4, len(INTACT) - 1), st.integers(0, 255))
def test_a_damaged_byte_is_harmless_or_refused(place, byte):
    try:
        found = read(INTACT[:place] + bytes([byte]) + INTACT[place + 1 :])
    except WordFileError:
        return
    assert found.words == ("crane", "slate")
