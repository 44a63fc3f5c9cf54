"""A language is played from its files, and gets rows when curators open it. Here its files are tiny."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.utils import timezone

from game.models import AnswerFigures, RefusedGuess, ReportedWord, Word, WordsVersion
from game.words import dictionary, loading, shipped
from game.words.curation import edits
from game.words.dictionary import current_lexicon
from game.words.lists import WordList
from tests.game.words.curation.test_admin import REPORTS, WORDS
from tests.game.words.curation.test_commands import export
from tests.support.words import SPANISH, lists_of

FIRST = {
    "normal.txt": "café señor árbol limón melón ratón camión",
    "advanced.txt": "añejo ébano",
    "guess.txt": "casas tener libro",
    "banned.txt": "qqqqq",
    "definitions.tsv": "arbol\tuna planta\nlimon\tuna fruta\nmelon\totra fruta\nebano\tuna madera",
}
# Answers are demoted and withdrawn, one loses its definition, and a guess becomes an answer.
NEXT = FIRST | {
    "normal.txt": "café señor árbol libro camión ñandú",
    "advanced.txt": "añejo ebano",
    "guess.txt": "casas limon raton",
    "definitions.tsv": "libro\tpáginas\nebano\tmadera negra",
}


@pytest.fixture(autouse=True)
def files(words, settings, monkeypatch):
    """`files.update(NEXT)` is an upgrade."""
    files, read = dict(FIRST), shipped._read

    def read_tiny(language, name):
        return files.get(name, "") if language is SPANISH else read(language, name)

    settings.LOAD_SHIPPED_WORDS, settings.WORD_LANGUAGES = True, ["es", "en"]
    monkeypatch.setattr(shipped, "_read", read_tiny)
    for module in (loading, dictionary):
        monkeypatch.setattr(module, "shipped_digest", shipped.shipped_digest.__wrapped__)
    monkeypatch.setattr(loading, "_ROWS_A_BATCH", 3)
    monkeypatch.setitem(dictionary._caches, SPANISH, dictionary._Cache(SPANISH))
    return files


def spanish_rows():
    return Word.objects.filter(language=SPANISH)


def assert_players_meet_the_rows():
    lexicon = current_lexicon(SPANISH)
    playable = (word for length in (4, 5, 6) for word in lexicon.select(length, frozenset(WordList)))
    assert {w: (lexicon.list_of(w), lexicon.spelling(w), lexicon.definition(w) or "") for w in playable} == {
        word.text: (word.on_list, word.spelling, word.definition) for word in spanish_rows()
    }


def test_what_players_left_is_counted_before_a_language_has_rows_and_decided_after(
    curator, moderator, guest, settings
):
    settings.WORD_LANGUAGES = ["en", "es"]
    guest.call("/api/reports", language="es", word="árbol", kind="bad_answer")
    for word in ("ñandu", "libro"):
        RefusedGuess.objects.create(language=SPANISH, word=word, players=2, last_tried=timezone.localdate())
    for word, solved in (("señor", 1), ("añejo", 40), ("casas", 1)):
        AnswerFigures.objects.create(language=SPANISH, word=word, games=40, solved=solved, rows=solved)
    waiting = {"reports": 1, "refused": 1, "hard": 1, "easy": 1}
    assert curator.get("/admin/").context["elsewhere"] == {SPANISH: waiting}
    assert curator.get("/admin/?language=es").context["answers"] == {"played": 2, "hard": 1, "easy": 1}
    assert "Spanish" not in moderator.get("/admin/").text
    assert moderator.get(f"{WORDS}?language=es").status_code == 403
    assert not spanish_rows().exists()

    curator.post(f"{REPORTS}?language=es", {"row": f"accept:{ReportedWord.objects.get().pk}"})
    assert lists_of("arbol señor", SPANISH) == ["guess", "normal"]
    assert curator.get("/admin/").context["elsewhere"] == {SPANISH: waiting | {"reports": 0}}


def test_players_meet_what_the_rows_say_after_edits_and_an_upgrade(import_words, files):
    import_words("ratón búho casas", "advanced", "--language", "es")
    author = edits.Author(None, "test")
    edits.define(SPANISH, "señor", "un hombre", author)
    edits.respell(SPANISH, "cafe", "cafe", author)
    assert_players_meet_the_rows()
    files.update(NEXT)
    WordsVersion.objects.exclude(language=SPANISH).delete()
    loading.load_shipped_words()
    assert lists_of("raton limon melon libro", SPANISH) == ["advanced", "guess", "removed", "normal"]
    assert_players_meet_the_rows()
    edits.restore_shipped(SPANISH, spanish_rows(), author)
    assert_players_meet_the_rows()

    files.update(FIRST)
    loading.store_language(SPANISH)
    assert lists_of("ñandu", SPANISH) == ["normal"], "an older process undid the upgrade"


def test_a_store_that_is_cut_short_goes_on(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(loading, "paced", lambda starts: starts[:2])
        loading.store_language(SPANISH)
    assert spanish_rows().count() == 6
    assert "tener" in current_lexicon(SPANISH)
    assert export("--list", "guess", "--language", "es") == "casas\nlibro\ntener\n"
    assert_players_meet_the_rows()


@pytest.mark.django_db(transaction=True)
def test_two_curators_open_a_language_at_once(monkeypatch):
    together, paced = threading.Barrier(2), loading.paced

    def when_both_have_planned(starts):
        together.wait(10)
        return paced(starts)

    def count_after_opening(_):
        try:
            loading.store_language(SPANISH)
            return spanish_rows().count()
        finally:
            connection.close()

    monkeypatch.setattr(loading, "paced", when_both_have_planned)
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(count_after_opening, range(2))) == [13, 13]
    assert_players_meet_the_rows()
