import io
import zipfile
from datetime import date

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.words.files import Reason, WordFileError, read_words, workbook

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


def with_sheet(xml):
    archive = zipfile.ZipFile(io.BytesIO(xlsx(Words=["crane"])))
    return zipped({name: archive.read(name) for name in archive.namelist()} | {SHEET: xml})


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
    found = read(xlsx(Sheet=["crane", [], 12345, "#N/A", "slate"]))
    assert found.skipped == ((3, "12345", Reason.NOT_LETTERS), (4, "#N/A", Reason.NOT_LETTERS))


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
        (lambda: with_sheet("<worksheet><row>"), "damaged"),
        (lambda: with_sheet('<row><c t="s"><v>99</v></c></row>'), "damaged"),
        (lambda: with_sheet('<!DOCTYPE a [<!ENTITY b "crane">]><row><c><v>&b;</v></c></row>'), "damaged"),
        (lambda: with_sheet("<a>" * 1000), "unpacks"),
        (lambda: with_sheet(f"<row><c><v>{'a' * 10**6}</v></c></row>"), "unpacks"),
        (lambda: with_sheet(f'<row a="{"a" * 10**7}"/>'), "unpacks"),
        (lambda: zipped({"word/document.xml": ""}), "a Word document"),
        (lambda: zipped({"content.xml": ""}), r"\.ods"),
        (lambda: zipped({"words.txt": "crane"}), "a zip archive"),
    ],
)
def test_a_refusal_names_its_cause(content, cause):
    with pytest.raises(WordFileError, match=cause):
        read(content())


@pytest.mark.parametrize("limit", ["MAX_UNPACKED", "MAX_TAGS"])
def test_a_workbook_that_unpacks_past_a_limit_is_refused(monkeypatch, limit):
    content = with_sheet("<a><row><c><v>crane</v></c></row>" + "<b/>" * 20_000 + "</a>")
    assert read(content).words == ("crane",)
    monkeypatch.setattr(workbook, limit, 10_000)
    with pytest.raises(WordFileError, match="unpacks"):
        read(content)


INTACT = xlsx(Sheet=["crane", "slate"])


@settings(deadline=None, max_examples=200)
@given(st.integers(4, len(INTACT) - 1), st.integers(0, 255))
def test_a_damaged_byte_is_harmless_or_refused(place, byte):
    try:
        found = read(INTACT[:place] + bytes([byte]) + INTACT[place + 1 :])
    except WordFileError:
        return
    assert found.words == ("crane", "slate")
