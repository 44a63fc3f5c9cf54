"""Edits too big for one transaction on SQLite. Here a batch is two words."""

import pytest
from django.db import connection, transaction

from core.refusals import Refusal
from game.languages import ENGLISH
from game.models import Edit, ReportedWord, Word, WordBatch
from game.tasks import finish_word_edits
from game.words.curation import batches, edits
from game.words.curation.plans import Order
from game.words.dictionary import current_lexicon
from game.words.lists import WordList
from tests.support.words import SPANISH, lists_of

pytestmark = pytest.mark.django_db(transaction=True)

WORDS = "aaaaa bbbbb ccccc ddddd crane"
AUTHOR = edits.Author(None, "test")


@pytest.fixture(autouse=True)
def _small_batches(monkeypatch):
    monkeypatch.setattr(batches, "WORDS_A_BATCH", 2)


def as_players_find_them():
    return [current_lexicon(ENGLISH).list_of(word) for word in WORDS.split()]


@pytest.mark.parametrize("finished_by", ["the periodic job", "the next edit"])
def test_an_import_that_dies_midway_is_whole_or_absent(import_words, monkeypatch, finished_by):
    ReportedWord.objects.create(word="ddddd", kind="missing")
    before, write, written = as_players_find_them(), batches._write, []

    def die_at_the_second(batch):
        written.append(write(batch))
        if len(written) == 2:
            raise InterruptedError

    with monkeypatch.context() as patch:
        patch.setattr(batches, "_write", die_at_the_second)
        with pytest.raises(InterruptedError):
            import_words(WORDS, "advanced")
    if connection.vendor != "sqlite":
        assert (as_players_find_them(), Edit.objects.count()) == (before, 0)
        return

    assert lists_of(WORDS) == ["advanced", "advanced", None, None, "normal"]
    assert as_players_find_them() == [WordList.ADVANCED] * 5
    with pytest.raises(Refusal, match="still being stored"), transaction.atomic():
        edits.place(Order(ENGLISH, ["crane"], WordList.BANNED), AUTHOR)
    if finished_by == "the periodic job":
        finish_word_edits()
    else:
        assert "1 word moved from Advanced to Normal" in import_words("crane", "normal")
    assert lists_of(WORDS)[:4] == ["advanced"] * 4
    assert (WordBatch.objects.count(), ReportedWord.objects.get().status) == (0, "accepted")
    edit = Edit.objects.earliest("pk")
    assert edit.changes.count() == 5
    edits.undo(edit, AUTHOR)
    assert lists_of(WORDS) == ["removed"] * 4 + ["normal"]


def test_a_ban_that_lands_while_an_import_is_planned_stands(import_words, monkeypatch):
    preview = edits.preview

    def ban_meanwhile(order):
        plan = preview(order)
        monkeypatch.setattr(edits, "preview", preview)
        edits.place(Order(ENGLISH, ["aaaaa"], WordList.BANNED), AUTHOR)
        return plan

    monkeypatch.setattr(edits, "preview", ban_meanwhile)
    import_words(WORDS, "advanced")
    assert lists_of(WORDS) == ["banned"] + ["advanced"] * 4


def test_one_languages_queue_holds_its_spellings_and_stops_no_other(languages, import_words, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(batches, "finish", lambda language: None)
        import_words("limón melón ratón", "normal", "--language", "es")
    assert current_lexicon(SPANISH).spelling("raton") == "ratón"
    assert current_lexicon(ENGLISH).list_of("raton") is None
    waiting = WordBatch.objects.count()
    assert waiting == (4 if connection.vendor == "sqlite" else 0)
    with transaction.atomic():
        edits.place(Order(ENGLISH, ["melon"], WordList.GUESS), AUTHOR)
    assert WordBatch.objects.count() == waiting
    finish_word_edits()
    assert (lists_of("melon"), lists_of("melon", SPANISH)) == (["guess"], ["normal"])
    assert Word.objects.get(language=SPANISH, text="melon").spelling == "melón"
