import io

from openpyxl import Workbook

from core.sentences import Sentence
from game.languages import ENGLISH
from game.words.packs.contents import read_contents
from game.words.packs.judging import Choice


def test_what_a_workbooks_process_found_is_worded_by_whoever_reads_it(db, monkeypatch):
    book, file = Workbook(), io.BytesIO()
    book.create_sheet("Empty")
    for word in ("otter", "heron", "x", "r2d2"):
        book.active.append([word])
    book.save(file)
    contents = read_contents(io.BytesIO(file.getvalue()), Choice(ENGLISH, ENGLISH))

    marked = Sentence.wording._replace(gettext="«{}»".format, ngettext=lambda one, many, count: f"«{many}»")
    monkeypatch.setattr(Sentence, "wording", marked)
    assert [str(note) for note in contents.notes] == ["«Of 2 sheets, only “Sheet” was read.»"]
    assert [str(each.reason) for each in contents.skipped] == ["«fewer than 2 letters»", "«not only letters»"]
