import pytest

from core.sentences import Sentence
from game.coach import progress
from game.models import Game, Progress
from game.tasks import coach_players
from game.words.dictionary import current_lexicon
from tests.support.boards import answer_of, play, solo
from tests.support.words import GERMAN, SPANISH

pytestmark = pytest.mark.usefixtures("languages")


def played_in(language, client, answer, *words):
    game = solo(client, len(answer), language=language.code)
    spelling = current_lexicon(language).spelling(answer)
    Game.objects.filter(pk=game["id"]).update(answer=answer, spelling=spelling * (spelling != answer))
    return play(client, game, *words)


def ask(client, language, *rows, length=5):
    marked = [{"word": word, "marks": marks} for word, marks in rows]
    return client.call("/api/helper", language=language, length=length, rows=marked).json()


def test_the_helper_folds_spells_and_sorts_by_its_language(stranger):
    advice = ask(stranger, "es")
    assert advice["remaining"] == ["añejo", "arbol", "negro", "panda", "señor", "sueño"]
    assert advice["spellings"] == {"arbol": "árbol"}
    assert ask(stranger, "es", ("TÉNER", "01002"), ("señor", "22222"))["steps"][0]["word"] == "tener"
    assert ask(stranger, "de", ("Größe", "222222"), length=6)["solved"]
    assert ask(stranger, "pl", ("lotka", "00022"))["remaining"] == ["łódka"]
    advice = ask(stranger, "ru", ("убить", "22220"))
    assert advice["contradiction"] == 1
    advice = ask(stranger, "ru", ("убито", "22220"))
    assert (advice["remaining"], advice["suggestions"]) == (["убить"], [])


def test_the_helper_refuses_another_script_and_a_language_that_the_site_lacks(stranger, settings):
    refusal = ask(stranger, "ru", ("crane", "00000"))
    assert refusal["message"] == "The Latin “C” isn't a letter in Russian."
    assert "in English" in ask(stranger, None, ("слово", "00000"))["message"]
    assert stranger.get("/helper/?language=pl").context["language"].code == "pl"
    settings.WORD_LANGUAGES = ["es"]
    assert ask(stranger, "ru")["code"] == "invalid"
    assert ask(stranger, None)["language"] == "es"
    assert "<select" not in stranger.get("/helper/").text


def test_a_review_has_its_languages_words_spelling_and_definition(merlin):
    game = played_in(SPANISH, merlin, "arbol", "añejo", "sueño", "árbol")
    page = merlin.get(f"/review/{game['id']}/")
    first, second, _ = page.context["steps"]
    assert first.possible == ["árbol", "negro", "panda", "señor", "sueño"]
    assert "It uses E and Ñ, already ruled out." in map(str, second.ignored.values())
    assert '<span lang="es" translate="no">ÁRBOL</span>' in page.text
    assert "árbol</strong>: meaning 3 in Spanish" in page.text
    assert "Español" in page.context["share"]["grid"]
    merlin.post("/settings/locale/", {"locale": "fr"})
    assert "árbol</strong>\N{NO-BREAK SPACE}: meaning 3" in merlin.get(f"/review/{game['id']}/").text
    merlin.post("/settings/locale/", {"locale": "en"})

    game = played_in(GERMAN, merlin, "grösse", "grosse", "Größe")
    page = merlin.get(f"/review/{game['id']}/").text
    assert ">GRÖSSE</span>" in page
    assert ">Größe</strong>" in page


def test_a_retry_keeps_its_language_even_once_the_site_has_dropped_it(merlin, settings):
    game = played_in(SPANISH, merlin, "panda", "panda")
    settings.WORD_LANGUAGES = ["en"]
    spellings = set()
    for _ in range(4):
        retry = merlin.call(f"/api/games/{game['id']}/retry", row=1).json()
        assert (retry["language"], retry.get("spelling")) == ("es", None)
        spellings.add(play(merlin, retry, answer_of(retry))["spelling"])
    assert spellings == {"árbol", "negro", "señor", "sueño"}


def test_habits_never_mix_languages(merlin, played, monkeypatch):
    monkeypatch.setattr(progress, "_SECONDS_A_RUN", 600)
    for _ in range(3):
        played(merlin, "crane", "panda", "crane")
    for _ in range(4):
        played_in(SPANISH, merlin, "señor", "panda", "sueño", "señor")
    coach_players()
    report = merlin.get("/api/coach").json()
    openers = {
        each["language"]: each["text"] for each in report["observations"] if each["topic"] == "openers"
    }
    assert list(openers.items()) == [
        ("es", "Your favourite opener is PANDA. You solved 4 of those 4 games, on row 3.0 on average."),
        ("en", "Your favourite opener is PANDA. You solved 3 of those 3 games, on row 2.0 on average."),
    ]
    assert report["games"] == 7
    assert "Your habits in Spanish" in merlin.get("/stats/").text


def test_habits_that_were_stored_without_a_language_are_english(merlin):
    stored = [{"topic": "pace"} | Sentence("No one row holds you up.").stored()]
    Progress.objects.create(player=merlin.player, games=5, skill=1, luck=1, trend=[], observations=stored)
    assert merlin.get("/api/coach").json()["observations"][0]["language"] == "en"


@pytest.mark.parametrize(
    ("offered", "browser", "theirs"),
    [(["en", "pl"], "en", None), (["en", "pl"], "pl", None), (["ru"], "en", "Russian")],
)
def test_the_guided_board_names_its_language_to_one_who_will_play_in_another(
    client, settings, offered, browser, theirs
):
    settings.WORD_LANGUAGES = offered
    page = client.get("/", headers={"Accept-Language": browser}).text
    assert ("A word in English is hidden" in page) == (f"You can play in {theirs}." in page) == bool(theirs)
