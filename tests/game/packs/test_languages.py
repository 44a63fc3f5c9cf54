"""A player's own words keep their letters: in packs, in challenges and in a pack's party."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.models import Player
from game.languages import OTHER
from game.models import Challenge, Pack
from game.words.clues import blanked
from tests.game.packs.test_packs import begin, make
from tests.game.packs.test_word_table import rows
from tests.rooms.test_parties import FORM, enter, party
from tests.support import challenges
from tests.support.boards import answer_of, play, solo
from tests.support.packs import as_shown, table

pytestmark = pytest.mark.usefixtures("languages")


def speaks(client, code):
    Player.objects.filter(pk=client.player.pk).update(language=code)


def stored():
    pack = Pack.objects.exclude(owner=None).get()
    return pack.language.code, [entry.word for entry in pack.entries]


@pytest.mark.parametrize(
    ("own", "chosen", "typed", "language", "tiles"),
    [
        ("en", None, "Cat|ice cream|don’t|ox", "en", "cat|icecream|dont|ox"),
        ("en", None, "cat|an\u0303o", "other", "cat|año"),
        ("en", None, "cat|é|שלום", "en", "cat"),
        ("en", "en", "año", "en", "ano"),
        ("en", None, "Ёлка", "other", "ёлка"),
        ("es", None, "año|negro", "es", "año|negro"),
        ("es", None, "árbol|negro", "other", "árbol|negro"),
        ("es", "de", "Größe", "de", "grösse"),
        ("de", None, "Größe", "other", "größe"),
        ("ru", None, "cat", "other", "cat"),
    ],
)
def test_no_word_is_altered_unless_a_language_was_chosen(merlin, own, chosen, typed, language, tiles):
    speaks(merlin, own)
    made = make(merlin, *typed.split("|"), language=chosen)
    read = merlin.call("/api/packs/read", text=typed.replace("|", "\n"), language=chosen).json()
    for reply in (made, read):
        assert (reply["language"], "|".join(one["word"] for one in reply["words"])) == (language, tiles)
    first = merlin.call("/api/challenges", word=typed.split("|")[0], language=chosen).json()
    challenge = Challenge.objects.get(pk=first["token"])
    assert (challenge.answer, challenge.spelled) == (tiles.split("|")[0], typed.split("|")[0])


@pytest.mark.parametrize(
    ("own", "chosen", "word", "reason"),
    [
        ("en", "es", "papá", "it has the same tiles as “papa”"),
        ("en", "es", "кот", "a letter that Spanish lacks"),
        ("en", "es", "qqqqq", "it could offend"),
        ("es", None, "xxxxx", "it could offend in English"),
        ("en", None, "שלום", "right to left"),
        ("en", "other", "水獭", "one to a tile"),
        ("en", "other", "xxxxx", "it could offend in English"),
        ("en", "other", "xxẍxx", "it could offend in English"),
        ("es", "other", "qqqqq", "it could offend in Spanish"),
        ("es", "other", "xxxxx", "it could offend in English"),
        ("es", "other", "sol: un qqqqq", "its clue could offend"),
    ],
)
def test_what_is_left_out_and_why(merlin, own, chosen, word, reason):
    speaks(merlin, own)
    [skipped] = make(merlin, "papa", word, language=chosen)["skipped"]
    assert reason in skipped["reason"]


def test_a_board_in_other_has_the_packs_keys_of_its_script_and_takes_any_letters(merlin, morgana):
    pack = make(merlin, "el año: El año nuevo", "кот", "łoś")
    games = []
    for _ in range(3):
        game = begin(morgana, pack)
        assert (game["language"], game["spelling"]) == ("other", None)
        assert set("elañołośкот") & set("".join(game["keyboard"])) in (set("elañołoś"), set("кот"))
        assert "año" not in json.dumps(game, ensure_ascii=False)
        games.append(play(morgana, game, "ω" * game["length"], answer_of(game).upper().replace("LA", "L A")))
    assert len({tuple(one["keyboard"]) for one in games}) == 2
    assert {(one["status"], one["spelling"], one["clue"]) for one in games} == {
        ("won", "el año", "___ nuevo"),
        ("won", "кот", None),
        ("won", "łoś", None),
    }
    assert "el año" in merlin.get(f"/p/{pack['id']}/").text


def test_a_board_is_guessed_from_its_languages_dictionary(merlin):
    game = begin(merlin, make(merlin, "limón", language="es"))
    assert game["keyboard"] is None
    assert merlin.call(f"/api/games/{game['id']}/guesses", row=1, word="crane").json()["code"] == "not_a_word"
    assert play(merlin, game, "señor", "LIMON")["spelling"] == "limón"


def test_a_form_saves_no_alteration_that_it_has_not_shown(merlin):
    path = f"/packs/{make(merlin, 'cat')['id']}/edit/"
    page = merlin.post(path, as_shown(merlin.get(path)) | table("cat\naño"))
    assert "English plays “año” as ANO" in page.text
    assert stored() == ("en", ["cat"])
    merlin.post(path, as_shown(page))
    assert stored() == ("en", ["cat", "ano"])
    assert merlin.post(path, as_shown(merlin.get(path))).status_code == 302
    merlin.post(path, as_shown(merlin.get(path)) | {"language": "es"})
    assert stored() == ("es", ["cat", "año"])


def test_keeping_the_words_of_both_alters_none_of_the_other_tabs(merlin):
    path = f"/packs/{make(merlin, 'cat')['id']}/edit/"
    form = as_shown(merlin.get(path))
    merlin.post(path, form | table("año") | {"language": "es"})
    merlin.post(path, as_shown(merlin.post(path, form | table("dog"))) | {"keep_both": ""})
    assert stored() == ("other", ["año", "dog"])


def test_another_language_brings_back_what_the_first_left_out(merlin):
    page = merlin.post("/packs/", {"name": "Mix", "language": "es", "words": "papa\npapá\nżółw"})
    assert [row[2] for row in rows(page)] == [False, False, True]
    page = merlin.post("/packs/", as_shown(page) | {"language": "other", "read": "language"})
    assert {row[0] for row in rows(page) if row[2]} == {"papa", "papá", "żółw"}


@pytest.mark.parametrize(("own", "word", "encoding"), [("pl", "gęsty", "cp1250"), ("en", "книга", "cp1251")])
def test_a_file_from_windows_with_no_language_chosen(merlin, own, word, encoding):
    speaks(merlin, own)
    page = merlin.post("/packs/", {"name": "A", "file": SimpleUploadedFile("a.txt", word.encode(encoding))})
    assert rows(page) == [(word, "", True, None)]
    assert "If some look wrong" in page.text


def test_a_site_of_one_language_offers_no_choice_and_alters_nothing(merlin, settings):
    settings.WORD_LANGUAGES = ["en"]
    assert make(merlin, "año", language="es")["code"] == "invalid"
    path = f"/packs/{make(merlin, 'cat')['id']}/edit/"
    for address in (path, "/packs/", "/challenges/"):
        assert '<select name="language"' not in merlin.get(address).text
    merlin.post(path, as_shown(merlin.get(path)) | table("año"))
    assert stored() == ("other", ["año"])


def test_a_challenges_form_shows_an_alteration_first(merlin, morgana):
    form = {"word": "árbol", "language": "es"}
    page = merlin.post("/challenges/", form)
    assert "Spanish plays “árbol” as ARBOL" in page.text
    assert not Challenge.objects.exists()
    link = merlin.post("/challenges/", page.context["form"].data.dict()).url
    invitation = morgana.get(link).text
    assert "It is in Spanish." in invitation
    assert "rbol" not in invitation.lower()
    assert "árbol" in merlin.get(link).text


def test_beat_my_game_keeps_the_language_and_the_spelling(merlin, morgana):
    game = solo(merlin, language="pl")
    game = play(merlin, game, answer_of(game))
    token = challenges.make(merlin, game=game["id"])
    assert morgana.get(f"/api/challenges/{token}").json()["spelling"] is None
    attempt = play(morgana, challenges.begin(morgana, token), "lotka", game["spelling"].upper())
    assert (attempt["language"], attempt["spelling"]) == ("pl", game["spelling"])
    assert [one["row"] for one in challenges.results(merlin, token)] == [1, 2]


def test_a_challenge_in_other_has_keys_that_are_not_just_its_letters(merlin, morgana):
    first, second = (challenges.begin(morgana, challenges.make(merlin, word=one)) for one in ("año", "café"))
    assert first["keyboard"] == second["keyboard"]
    assert play(morgana, first, "AÑO")["status"] == "won"


@pytest.mark.parametrize(("chosen", "language", "tiles"), [("", "other", "ñúazul"), ("es", "es", "ñuazul")])
def test_a_party_takes_its_packs_language_keys_and_spelling(merlin, morgana, chosen, language, tiles):
    assert not merlin.get("/parties/").context["form"]["language"].value()
    pasted = {"source": "paste", "language": chosen, "words": "ñú azul: El ñú azul corre"}
    merlin.post("/parties/", as_shown(merlin.post("/parties/", FORM | pasted)))
    assert stored() == (language, [tiles])
    room = party(merlin, pack=Pack.objects.exclude(owner=None).get().pk, language="de")
    enter(room, morgana, "Mia")
    assert room.room.options.language.code == language
    room.send(merlin, "start")
    page = morgana.get(f"/r/{room.code}/").text
    assert '"clue": "El ___ corre"' in page
    assert ('"keyboard": null' in page) == (language != "other")
    ended = room.send(morgana, "guess", row=1, word="ÑÚ AZUL").round
    assert (ended.spelling, room.room.board(ended.entries[0]).words) == ("ñú azul", (tiles,))


@pytest.mark.parametrize(
    ("own", "text", "encoding"),
    [
        ("en", "gęsty\nłódka\nksiążka\nświeca", "cp1250"),
        ("ru", "żaba\nkoń", "cp1250"),
        ("en", "kot: mały i szary", "cp1250"),
        ("en", "кот: a cat\nдом: a house", "cp1251"),
        ("en", "año: ¿cuantos meses tiene?", "cp1252"),
        ("en", "cœur\ncrème\nété", "cp1252"),
    ],
)
def test_a_file_in_another_code_page_than_its_makers(merlin, own, text, encoding):
    speaks(merlin, own)
    page = merlin.post("/packs/", {"name": "A", "file": SimpleUploadedFile("a.txt", text.encode(encoding))})
    assert [": ".join(filter(None, row[:2])) for row in rows(page) if row[2]] == text.splitlines()


def test_a_list_that_cannot_be_played_says_why_of_every_word(merlin):
    page = merlin.post("/packs/", {"name": "A", "words": "किताब\nपानी"})
    assert page.text.count("can stand one to a tile") == 2
    assert "are played in" not in page.text


def test_a_greek_phrase_in_capitals_has_the_tiles_of_its_small_letters(merlin):
    assert make(merlin, "ΚΑΛΟΣ ΦΙΛΟΣ")["words"][0]["word"] == "καλοςφιλος"


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("árbol", "el arbol, los árboles", "el ___, los ___es"),
        ("straße", "STRASSE, Straßen", "___, ___n"),
        ("cœur", "le coeur", "le ___"),
        ("ёлка", "елка", "___"),
        ("λόγος", "ΛΟΓΟΣ", "___"),
        ("ışık", "IŞIK, Işık", "___, ___"),
        ("kot", "kotów", "___ów"),
    ],
)
def test_a_clue_in_other_hides_its_word_however_it_is_accented(word, clue, shown):
    assert blanked(clue, word, OTHER) == shown


def test_the_admin_filters_packs_by_a_languages_name(merlin):
    make(merlin, "año", language="es")
    Player.objects.filter(pk=merlin.player.pk).update(is_staff=True, is_superuser=True)
    assert '?language=es">Spanish</a>' in merlin.get("/admin/game/pack/").text


def test_a_challenge_says_in_which_language_its_word_could_offend(merlin):
    assert "could offend in English" in merlin.call("/api/challenges", word="xxxxx").json()["message"]
    refusal = merlin.call("/api/challenges", word="qqqqq", language="es").json()
    assert "could offend in Spanish" in refusal["message"]
    refusal = merlin.call("/api/challenges", word="xxxxx", language="es").json()
    assert "could offend in English" in refusal["message"]
