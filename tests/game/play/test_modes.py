from game.models import Result
from game.play import modes
from tests.support.boards import play


def test_every_stored_name_has_one_mode():
    assert sorted(modes.names()) == sorted(Result.Mode.values)


def test_a_pack_board_that_is_left_without_a_guess_keeps_its_answer(words, merlin, morgana):
    pack = merlin.call("/api/packs", name="Spelling", words=[{"word": "gnome"}]).json()
    game = morgana.call(f"/api/packs/{pack['id']}/play").json()
    left = morgana.call(f"/api/games/{game['id']}/leave")
    assert left.json()["status"] == "void"
    for reply in (left, morgana.get(f"/games/{game['id']}/"), morgana.get("/profile/data/")):
        assert b"gnome" not in reply.getvalue().lower()

    game = play(morgana, morgana.call(f"/api/packs/{pack['id']}/play").json(), "bikes")
    assert morgana.call(f"/api/games/{game['id']}/leave").json()["answer"] == "gnome"
