"""What is played with a token, or by a bot, counts for no board."""

import pytest

from game.models import Result
from game.stats.answer_figures import roll_up
from game.stats.models import AnswerFigures
from rooms import store
from tests.support.boards import answer_of, daily, play, solo, win
from tests.support.friends import befriend
from tests.support.homework import make_pack
from tests.support.rooms import OPTIONS, StoredRoom
from tests.support.site import PASSWORD
from tests.support.tokens import program_of
from tests.support.words import MISSES

pytestmark = pytest.mark.usefixtures("words")

BY_TOKEN = {"ranked": False, "note": "In your stats only: it was played with a token."}
BY_BOT = {"ranked": False, "note": "In your stats only: a bot played."}


def counted(client, room):
    return client.get(f"/api/games/{room.room.round.id}/counted").json()


@pytest.fixture
def bot(new_account):
    client = new_account("Talos")
    assert client.call("/api/me/bot").json()["bot"] is True
    return client


def test_a_game_begun_or_guessed_in_with_a_token_is_unranked(merlin):
    program = program_of(merlin)
    assert win(merlin, solo(program), 2)["counted"] == BY_TOKEN
    assert win(merlin, play(program, solo(merlin), MISSES[5][0]), 3)["counted"] == BY_TOKEN
    assert win(program, solo(merlin))["counted"] == BY_TOKEN
    only_read = program.get(f"/api/games/{solo(merlin)['id']}").json()
    assert win(merlin, only_read, 2)["counted"]["ranked"]


@pytest.mark.parametrize("how", ["joined", "guessed"])
def test_so_is_a_board_in_a_room_but_not_the_next_one(merlin, morgana, how):
    room = StoredRoom.hosted(merlin, program_of(morgana) if how == "joined" else morgana)
    answer = room.begin(merlin)
    room.send(morgana, "guess", row=2, word=MISSES[5][1], by_token=how == "guessed")
    room.send(morgana, "guess", row=3, word=answer)
    assert counted(morgana, room) == BY_TOKEN
    assert Result.objects.get(player=merlin.player).ranked

    room.send(merlin, "again")
    room.send(morgana, "again")
    answer = room.send(morgana, "guess", row=1, word=MISSES[5][0]).round.answer
    room.send(morgana, "guess", row=2, word=answer)
    assert counted(morgana, room)["ranked"]


@pytest.mark.parametrize("leaves", [False, True])
def test_beating_only_a_token_earns_no_place(merlin, morgana, guest, leaves):
    room = StoredRoom.hosted(merlin, program_of(morgana), guest)
    answer = room.begin(merlin)
    room.send(merlin, "guess", row=2, word=answer)
    if leaves:
        room.send(morgana, "leave")
    room.send(guest, "guess", row=2, word=answer)
    own = Result.objects.get(player=merlin.player)
    assert (own.ranked, own.place_ranked) == (True, False)
    reason = "no rival with an account stayed" if leaves else "rivals who play with a token don't count"
    assert reason in counted(merlin, room)["note"]


def test_a_friends_daily_is_marked_and_comes_last(merlin, morgana, new_account):
    today, nimue = merlin.get("/api/daily").json()["date"], new_account("Nimue")
    befriend(merlin, morgana), befriend(merlin, nimue)
    win(morgana, daily(program_of(morgana), today))
    win(nimue, daily(nimue, today), 4)
    friends = merlin.get(f"/api/games/{win(merlin, daily(merlin, today))['id']}/friends").json()
    assert [(one["nickname"], one["by_token"]) for one in friends] == [("Nimue", False), ("Morgana", True)]


def test_no_program_takes_a_place_in_a_challenge(merlin, morgana, guest, bot):
    program = program_of(merlin)
    made = program.call("/api/challenges", game=win(program, solo(program))["id"]).json()
    path = f"/api/challenges/{made['token']}"
    for client, row in ((bot, 2), (guest, 5), (program_of(morgana), 3)):
        win(client, client.call(f"{path}/play").json(), row)
    results = guest.get(path).json()["results"]
    assert [(one["row"], one["place"], one["by_token"]) for one in results] == [
        *((5, 1, False), (1, None, True), (2, None, False), (3, None, True))
    ]
    assert "Morgana played your challenge with a token." in merlin.get("/api/notices").json()[0]["text"]


def test_a_guess_on_a_tokens_socket_marks_the_board(local_site):
    host, rival = local_site.account(), local_site.account()
    rival.join(code := host.host())
    own, program = host.room_socket(code), rival.room_socket(code, token=rival.new_token())
    program.until()
    own.send("start")
    own.send("guess", row=1, word=MISSES[5][0])
    program.until(phase="playing")
    program.send("guess", row=2, word=local_site.room_answer(code))
    card = program.until(phase="scorecard")["scorecard"]
    assert rival.get(f"/api/games/{card['id']}/counted").json() == BY_TOKEN


def test_no_token_or_bot_queues_for_vs(merlin, bot):
    program = program_of(merlin)
    for client in (program, bot):
        for body in ({}, OPTIONS):
            assert client.call("/api/match", **body).json()["code"] == "not_allowed"
    code = merlin.call("/api/match").json()["code"]
    for verb in ("join", "leave"):
        assert program.call(f"/api/rooms/{code}/{verb}").json()["code"] == "not_allowed"
    assert merlin.call("/api/me/bot").json()["code"] == "not_allowed"


def test_no_token_or_bot_begins_resumes_guesses_in_or_leaves_a_duel(merlin, morgana, bot):
    program = program_of(merlin)
    win(morgana, morgana.call("/api/duels").json(), 2)
    assert [client.call("/api/duels").json()["code"] for client in (program, bot)] == ["not_allowed"] * 2
    game = merlin.call("/api/duels", key="k").json()
    assert game["duel"]["recording"], "the waiting board is still there"
    refused = (
        program.call("/api/duels"),
        program.call("/api/duels", key="k"),
        program.call(f"/api/games/{game['id']}/guesses", row=2, word=answer_of(game)),
        program.call(f"/api/games/{game['id']}/leave"),
        merlin.call("/api/me/bot"),
        morgana.call("/api/me/bot"),
    )
    assert [reply.json().get("code") for reply in refused] == ["not_allowed"] * 6
    assert win(merlin, game, 2)["status"] == "won"


@pytest.mark.parametrize("kind", ["", "aside/"])
def test_a_token_cant_use_a_seat_that_a_browser_took_in_vs(local_site, kind):
    owner = local_site.account()
    code = owner.post("/api/match").json()["code"]
    socket = owner.socket(f"/ws/rooms/{code}/{kind}", token=owner.new_token())
    assert socket.receive("error")["code"] == "not_allowed"
    assert socket.close_code() == 4403


def test_a_guest_in_vs_who_signs_in_as_a_bot_loses_the_seat(guest, bot):
    guest.call("/api/match")
    guest.post("/accounts/login/", {"login": "Talos", "password": PASSWORD})
    assert guest.get("/api/me").json()["bot"]
    assert store.room_of(bot.player.pk) is None


def test_only_an_account_with_no_ranked_result_becomes_a_bot(merlin, morgana, guest):
    win(merlin, solo(merlin))
    assert [one.call("/api/me/bot").json()["code"] for one in (merlin, guest)] == ["not_allowed"] * 2
    win(program := program_of(morgana), solo(program))
    begun_before = solo(morgana)
    assert morgana.get("/api/me").json()["bot"] is False
    assert [morgana.call("/api/me/bot").json()["bot"] for _ in range(2)] == [True, True]
    assert win(morgana, begun_before)["counted"] == BY_BOT


@pytest.mark.parametrize("declares", ["before", "in the round"])
def test_a_round_with_a_bot_is_unranked_for_everyone(merlin, morgana, declares):
    if declares == "before":
        morgana.call("/api/me/bot")
    room = StoredRoom.hosted(merlin, morgana)
    answer = room.begin(merlin)
    morgana.call("/api/me/bot")
    room.send(merlin, "guess", row=2, word=answer)
    assert counted(merlin, room) == BY_BOT
    assert not Result.objects.filter(ranked=True).exists()


def test_the_site_never_moves_for_a_bot_or_makes_it_give_way(merlin, morgana, bot):
    room = StoredRoom.hosted(merlin, bot, seats=2)
    assert room.join(morgana).json()["code"] == "room_full"
    room.begin(merlin)
    assert room.room.entry(bot.player.pk).bot_moves_at is None


def test_a_bot_is_in_no_club_by_any_way(merlin, morgana, guest, bot):
    invite = merlin.call("/api/clubs", name="Wizards").json()["invite"]
    for client in (morgana, guest):
        client.call("/api/clubs/join", invite=invite)
    refused = (
        bot.call("/api/clubs", name="Robots"),
        bot.call("/api/clubs/join", invite=invite),
        bot.call("/api/clubs/join", invite=invite, name=guest.player.nickname, claim=True),
        morgana.call("/api/me/bot"),
    )
    assert all("bot can't be in a club" in reply.json()["message"] for reply in refused)
    guest.post("/accounts/login/", {"login": "Talos", "password": PASSWORD})
    assert bot.get("/api/clubs").json() == []


def test_the_answers_figures_leave_out_programs_but_not_their_rivals(merlin, bot):
    win(program := program_of(merlin), solo(program))
    win(bot, solo(bot))
    room = StoredRoom.hosted(merlin, bot)
    room.send(merlin, "guess", row=2, word=room.begin(merlin))
    roll_up()
    assert sum(AnswerFigures.objects.values_list("games", flat=True)) == 1


def test_the_admin_labels_a_bot(bot, admin_client):
    StoredRoom.hosted(bot)
    make_pack(bot)
    bot.call("/api/challenges", word="crane")
    for path in ("rooms/roomrow", "game/pack", "game/challenge"):
        assert "Talos (bot)" in admin_client.get(f"/admin/{path}/").text
