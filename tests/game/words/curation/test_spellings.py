import pytest
from django.core.management import call_command

from game.models import Edit, Word
from game.words.curation import edits
from game.words.dictionary import current_lexicon
from tests.game.words.curation.test_admin import WORDS, act, confirm
from tests.game.words.curation.test_commands import export
from tests.support.words import FRENCH, GERMAN, RUSSIAN, SPANISH, lists_of

pytestmark = pytest.mark.usefixtures("languages")


def spelled(words, language):
    return " ".join(current_lexicon(language).spelling(language.fold(word)) for word in words.split())


@pytest.mark.parametrize(
    ("language", "written", "kept"),
    [
        (SPANISH, "limón ratón árbol", "limón ratón árbol"),
        (SPANISH, "LIMÓN ARBOL", "limón árbol"),
        (SPANISH, "Limón Árbol libro Gatos", "limón árbol libro gatos"),
        (SPANISH, "limo\u0301n", "limón"),
        (FRENCH, "SŒUR coeur pâte ﬁère", "sœur cœur pâte fière"),
        (RUSSIAN, "Ёжик елка", "ёжик ёлка"),
        (GERMAN, "Buße Hund laufen", "Buße Hund laufen"),
        (GERMAN, "GRÖSSE KÄSE HUND SÜẞE", "Größe Käse hund süße"),
        (GERMAN, "grösse käse", "Größe Käse"),
        (GERMAN, "Hund Vögel", "Hund Vögel"),
    ],
)
def test_an_imported_answer_keeps_what_its_list_says_of_its_spelling(import_words, language, written, kept):
    import_words(written, "normal", "--language", language.code)
    assert spelled(written, language) == kept


def test_a_list_in_title_case_gives_no_capital_to_a_known_answer(import_words):
    import_words("laufen essen", "normal", "--language", "de")
    import_words("Laufen Essen Hund", "advanced", "--language", "de")
    assert spelled("laufen essen hund", GERMAN) == "laufen essen Hund"
    import_words("laufen Essen", "advanced", "--language", "de")
    assert spelled("laufen essen", GERMAN) == "laufen Essen"


def test_guesses_and_barred_words_get_no_spelling(import_words):
    import_words("limón cafè", "guess", "--language", "fr")
    import_words("crêve", "normal", "--language", "fr")
    assert not Word.objects.exclude(curated_spelling="").exists()


def test_a_respelling_is_previewed_recorded_and_undone(curator):
    typed = {"typed": "côupe foret pâte", "target": "normal"}
    preview = curator.post(f"{WORDS}add/?language=fr", typed, follow=True)
    for shown in (
        "2 words respelled",
        "coupe → côupe, pâté → pâte",
        "accents that the import lacks",
        "forêt",
    ):
        assert shown in preview.text
    assert "pâté → pâte respelled" in confirm(curator, preview).text
    edit = Edit.objects.get()
    assert "pâté → pâte" in curator.get(f"/admin/game/edit/{edit.pk}/change/").text
    assert "Put back 2 words" in act(curator, "undo", edit.pk, path="/admin/game/edit/?language=fr").text
    assert (spelled("coupe pate", FRENCH), lists_of("coupe", FRENCH)) == ("coupe pâté", ["guess"])
    assert not Word.objects.exclude(curated_spelling="").exists()


def test_a_curator_corrects_a_spelling_and_an_undo_spares_a_later_one(curator):
    def save(word, spelling):
        form = {"target": "normal", "curated_spelling": spelling}
        return curator.post(f"{WORDS}{word}/change/?language=de", form)

    assert "is played as “vogel”, not as “vögel”" in save("vögel", "Vogel").text
    assert lists_of("vögel", GERMAN) == ["guess"]
    save("vögel", " Vo\u0308gel ")
    assert (spelled("vögel", GERMAN), lists_of("vögel", GERMAN)) == ("Vögel", ["normal"])
    save("grösse", "Grösse")
    first = Edit.objects.latest("pk")
    save("grösse", "grösse")
    assert (edits.undo(first, edits.Author(None, "test")), spelled("grösse", GERMAN)) == (0, "grösse")
    save("grösse", "")
    assert spelled("grösse", GERMAN) == "Größe"


@pytest.mark.parametrize("language", [SPANISH, FRENCH, GERMAN, RUSSIAN], ids=str)
def test_an_export_imports_as_it_was_here_and_on_an_empty_site(tmp_path, language):
    flags = ("--list", "normal", "--language", language.code)
    words = Word.objects.filter(language=language, on_list="normal").order_by("text")
    before = [word.spelling for word in words.all()]
    (text := tmp_path / "words.txt").write_text(export(*flags), "utf-8")
    (table := tmp_path / "words.csv").write_text(export(*flags, "--csv"), "utf-8")
    for path in (text, table):
        call_command("import_words", path, *flags, "--replace")
    assert all("confirmed" in edit.summary for edit in Edit.objects.all())
    Word.objects.all().delete()
    call_command("import_words", table, *flags)
    assert [word.spelling for word in words.all()] == before
