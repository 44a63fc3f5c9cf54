"""Progress belongs to the place, whoever holds it."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from accounts.links.services import issue
from accounts.models import Player
from accounts.services import delete_player, merge_guest
from clubs.homework import services
from clubs.homework.models import Attempt
from game.models import Game, Result
from tests.support.boards import answer_of, lose, play, win
from tests.support.clubs import found, join, let_in
from tests.support.homework import WORDS, grid, make_pack, next_word, page_path, play_words, set_homework
from tests.support.words import MISSES


@pytest.fixture
def club(merlin):
    return found(merlin)


@pytest.fixture
def gran(club, guest):
    return join(guest, club, "Gran")


@pytest.fixture
def phone(merlin, club, gran, new_guest):
    """Gran's other browser."""
    return let_in(new_guest(), club, "Gran", merlin)


def test_another_holder_continues_the_open_board(merlin, club, gran, phone):
    homework = set_homework(merlin, club)
    [first] = play_words(gran, homework, 1)
    game = play(gran, next_word(gran, homework), MISSES[5][0])
    taken = next_word(phone, homework)
    assert (taken["id"], taken["rows"]) == (game["id"], game["rows"])
    assert "went on in another browser" in gran.get(f"/games/{game['id']}/").text
    assert "went on in another browser" not in merlin.get(f"/games/{game['id']}/").text
    assert gran.post(page_path(club, homework)).url == f"/games/{game['id']}/"
    assert sorted([first, *play_words(phone, homework, 2)]) == sorted(WORDS)
    assert {one.call(f"{homework}/play").json()["code"] for one in (gran, phone)} == {"stale"}
    assert list(grid(merlin, homework)) == ["Gran"]


@pytest.mark.parametrize("how", ["leaves", "is deleted", "is deleted by staff"])
def test_the_place_keeps_all_when_a_holder_goes(merlin, club, gran, phone, how):
    homework = set_homework(merlin, club)
    [first] = play_words(gran, homework, 1, row=3)
    game = play(gran, next_word(gran, homework), MISSES[5][0])
    {
        "leaves": lambda: gran.call(f"/api/clubs/{club['id']}/leave"),
        "is deleted": lambda: delete_player(gran.player),
        "is deleted by staff": Player.objects.filter(pk=gran.player.pk).delete,
    }[how]()
    assert Game.objects.get(pk=game["id"]).player == phone.player
    assert next_word(phone, homework)["rows"] == game["rows"]
    assert grid(merlin, homework) == {"Gran": {first: 3}}


def test_leaving_and_joining_again_gives_no_second_go(merlin, club, gran):
    homework = set_homework(merlin, club)
    [first] = play_words(gran, homework, 1, missing=WORDS)
    game = play(gran, next_word(gran, homework), MISSES[5][0])
    gran.call(f"/api/clubs/{club['id']}/leave")
    assert grid(merlin, homework) == {}
    join(gran, club, "Nana")
    assert (grid(merlin, homework), next_word(gran, homework)["id"]) == ({"Nana": {first: None}}, game["id"])


def test_undoing_a_claim_gives_each_their_own_homework_back(merlin, club, gran, new_guest):
    homework, wrong = set_homework(merlin, club), join(new_guest(), club, "Uncle")
    [before] = play_words(wrong, homework, 1, row=2)
    let_in(wrong, club, "Gran", merlin)
    [grans] = play_words(gran, homework, 1, row=3)
    game = play(wrong, next_word(wrong, homework), MISSES[5][0])
    merlin.post(f"/clubs/{club['id']}/members/{wrong.player.pk}/undo/")
    assert grid(merlin, homework) == {"Gran": {grans: 3}, "Uncle": {before: 2}}
    assert (next_word(wrong, homework)["id"], next_word(gran, homework)["rows"]) == (game["id"], [])


STATES = {
    "unplayed": lambda client, homework: None,
    "open": next_word,
    "guessed": lambda client, homework: play(client, next_word(client, homework), MISSES[5][0]),
    "missed": lambda client, homework: lose(client, next_word(client, homework)),
    "solved": lambda client, homework: win(client, next_word(client, homework)),
}


@pytest.mark.parametrize("joined_by", ["merge", "claim"])
@pytest.mark.parametrize(
    ("own", "other", "stands"),
    [
        ("unplayed", "solved", "other"),
        ("open", "guessed", "other"),
        ("guessed", "missed", "other"),
        ("guessed", "guessed", "own"),
        ("solved", "guessed", "own"),
        ("missed", "solved", "own"),
    ],
)
def test_when_two_places_become_one_a_word_has_one_board(
    merlin, club, gran, new_guest, own, other, stands, joined_by
):
    homework, twin = (
        set_homework(merlin, club, make_pack(merlin, {"otter": ""})),
        join(new_guest(), club, "Nana"),
    )
    game = {"own": STATES[own](gran, homework), "other": STATES[other](twin, homework)}[stands]
    if joined_by == "merge":
        merge_guest(guest=twin.player, account=gran.player)
    else:
        let_in(twin, club, "Gran", merlin)
    row = {"playing": {}, "won": {"otter": 1}, "lost": {"otter": None}}[game["status"]]
    assert grid(merlin, homework) == {"Gran": row}
    assert str(Attempt.objects.get().game_id) == game["id"]
    assert Game.objects.filter(status="playing").count() == (game["status"] == "playing")
    assert Result.objects.filter(game_id=game["id"]).count() == (game["status"] != "playing")


def test_a_sign_in_takes_no_board_from_a_place_that_others_hold(merlin, morgana, club, gran, phone):
    homework = set_homework(merlin, club, make_pack(merlin, {"otter": ""}))
    play_words(join(morgana, club), homework, 1)
    game = play(gran, next_word(gran, homework), MISSES[5][0])
    merge_guest(guest=gran.player, account=morgana.player)
    assert next_word(phone, homework)["rows"] == game["rows"]
    assert grid(merlin, homework) == {"Gran": {}, "Morgana": {"otter": 1}}


def test_a_cards_tap_lands_on_the_next_word(merlin, club, gran, stranger):
    Player.objects.filter(pk=gran.player.pk).update(pupil_of=club["id"])
    card = issue(gran.player).path
    later, sooner = (set_homework(merlin, club, due=due) for due in ("2026-03-13", "2026-03-06"))
    merlin.call(later, shows_list=True)
    assert (stranger.get(card).status_code, Game.objects.count()) == (200, 0)
    game = stranger.post(card, follow=True).context["game"]
    assert (game["id"], answer_of(game) in WORDS) == (next_word(stranger, sooner)["id"], True)
    assert merlin.get(sooner).json()["players"][0]["begun"] is False
    for homework, then in ((sooner, page_path(club, later)), (later, f"/clubs/{club['id']}/")):
        play_words(stranger, homework)
        assert stranger.post(card).url == then


@pytest.mark.skipif(connection.vendor != "postgresql", reason="Threads need a database that they can share")
def test_two_holders_who_ask_at_once_get_one_board(transactional_db, merlin, club, gran, phone):
    homework_id = set_homework(merlin, club).rpartition("/")[2]

    def ask(client):
        try:
            return services.play(client.player, homework_id).pk
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(ask, [gran, phone] * 4))) == Game.objects.count() == 1
