"""Making a challenge, playing it, and who wins."""

from dataclasses import replace
from functools import partial

import pytest

from accounts.models import Player
from game.challenges import making, services
from game.models import Challenge, Game, Result
from tests.support.boards import answer_of, daily, lose, play, solo, win
from tests.support.challenges import begin, make, news, refusal, results, win_in
from tests.support.rooms import StoredRoom
from tests.support.words import MISSES

pytestmark = pytest.mark.usefixtures("words")


def test_fewer_rows_win_and_then_less_time(merlin, new_account):
    token = make(merlin, game=win_in(merlin, partial(solo, merlin), 3, 65)["id"])
    tries = {"Slower": (3, 66), "Quicker": (3, 64), "Thinker": (2, 600), "Hasty": (4, 5), "Level": (3, 65)}
    loser = new_account("Loser")
    verdicts = {"Loser": lose(loser, begin(loser, token))["challenge"]["verdict"]}
    for name, (row, seconds) in tries.items():
        client = new_account(name)
        ending = win_in(client, partial(begin, client, token), row, seconds)["challenge"]
        verdicts[name] = ending["verdict"]
        assert ending["beaten"] == (name in ("Slower", "Hasty"))
    table = results(merlin, token)
    assert [
        [one[field] for field in ("nickname", "place", "outcome", "row", "seconds")] for one in table
    ] == [
        ["Thinker", 1, "won", 2, 600],
        ["Quicker", 2, "won", 3, 64],
        ["Merlin", 3, "won", 3, 65],
        ["Level", 3, "won", 3, 65],
        ["Slower", 5, "won", 3, 66],
        ["Hasty", 6, "won", 4, 5],
        ["Loser", None, "lost", None, None],
    ]
    assert table[0]["rows"][1] == {"word": Challenge.objects.get().answer, "marks": "22222"}
    assert results(loser, token) == table
    theirs = "found it on row 3, in 1:05"
    assert verdicts == {
        "Thinker": f"You beat Merlin, who {theirs}!",
        "Quicker": f"You beat Merlin, who {theirs}!",
        "Level": "A dead heat with Merlin!",
        "Slower": f"Merlin wins on time, having {theirs}.",
        "Hasty": f"Merlin wins, having {theirs}.",
        "Loser": f"Merlin wins, having {theirs}.",
    }
    assert news(merlin) == ["Level played your challenge, and didn't beat you. 6 have played."]


def test_a_lost_game_can_be_sent_and_a_board_has_one_challenge(merlin, morgana):
    game = lose(merlin, solo(merlin))
    made = merlin.call("/api/challenges", game=game["id"]).json()
    assert made["text"].splitlines()[1:] == [
        "A 5-letter word got away from me. Can you find it?",
        f"http://testserver/c/{made['token']}/",
    ]
    assert make(merlin, game=game["id"]) == made["token"]
    won = win(morgana, begin(morgana, made["token"]), 6)
    assert won["challenge"]["verdict"] == "You beat Merlin, who didn't find it!"
    assert news(merlin)[0].startswith("Morgana beat your game on row 6")


@pytest.mark.parametrize(("seconds", "time"), [(65, "1:05"), (7265, "2:01:05")])
def test_the_message_and_the_preview_say_what_there_is_to_beat(merlin, stranger, seconds, time):
    game = win_in(merlin, partial(solo, merlin), 3, seconds)
    made = merlin.call("/api/challenges", game=game["id"]).json()
    dare = f"found a 5-letter word on row 3, in {time}. Can you beat that?"
    assert made["text"] == f"🪄 A Wizordle challenge\nI {dare}\n{made['link']}"
    assert f'<meta property="og:description" content="Merlin {dare}">' in stranger.get(made["link"]).text


def test_one_attempt_waits_beside_the_solo_game_and_leaving_only_pauses_it(merlin, guest):
    token, own = make(merlin, word="Ghost"), solo(guest)
    game = play(guest, begin(guest, token), "bikes")
    left = guest.call(f"/api/games/{game['id']}/leave").json()
    assert (left["status"], left["answer"]) == ("playing", None)
    assert guest.get("/api/games/current").json()["id"] == own["id"]
    solo(guest)
    assert begin(guest, token)["rows"] == game["rows"]
    assert f"/c/{token}/" in guest.get("/challenges/").text.partition("Waiting for you")[2]
    lose(guest, game)
    assert begin(guest, token).items() >= {"id": game["id"], "status": "lost"}.items()
    assert refusal(merlin.call(f"/api/challenges/{token}/play"))[0] == "not_allowed"


def test_a_race_gives_its_starter_word_and_only_once_it_has_ended(merlin, morgana, new_guest):
    leaver, newcomer = new_guest(), new_guest()
    room = StoredRoom.hosted(merlin, morgana, leaver)
    answer = room.begin(merlin)
    round_id = room.room.round.id
    leaver.call(f"/api/rooms/{room.code}/leave")
    assert "still being played" in refusal(leaver.call("/api/challenges", game=round_id))[1]
    assert refusal(merlin.call("/api/challenges", game=round_id))[0] == "not_found"
    room.send(merlin, "guess", row=2, word=answer)

    token = make(merlin, game=round_id)
    game = begin(newcomer, token)
    assert [row["word"] for row in game["rows"]] == [MISSES[5][0]]
    assert game["challenge"]["recording"]["moments"][0] == 0
    assert play(newcomer, game, answer)["status"] == "won"
    assert [one["row"] for one in results(newcomer, token)] == [2, 2]
    assert "you have seen this word" in morgana.get(f"/c/{token}/").text
    assert "you have seen this word" not in new_guest().get(f"/c/{token}/").text
    assert begin(merlin, make(morgana, game=round_id))["challenge"]["recording"]["outcome"] == "lost"
    assert refusal(newcomer.call("/api/challenges", game=round_id))[0] == "not_found"


def test_a_rival_from_the_same_round_is_marked_and_beats_nobody(merlin, morgana, new_account):
    room = StoredRoom.hosted(merlin, morgana)
    answer = room.begin(merlin)
    for row, word in enumerate((MISSES[5][1], answer), 2):
        room.send(merlin, "guess", row=row, word=word)
    token, newcomer = make(merlin, game=room.room.round.id), new_account("Newcomer")
    ending = play(morgana, begin(morgana, token), answer)["challenge"]
    assert (ending["beaten"], "just for fun" in ending["verdict"]) == (True, True)
    assert news(merlin) == ["Morgana played your challenge for fun, having been in that round."]
    play(newcomer, begin(newcomer, token), *MISSES[5][1:3], answer)
    assert [(one["nickname"], one["place"], one["knew_word"]) for one in results(merlin, token)] == [
        ("Merlin", 1, False),
        ("Newcomer", 2, False),
        ("Morgana", None, True),
    ]
    assert newcomer.get(f"/c/{token}/").text.count("Knew it") == 1


def test_a_round_won_by_its_starter_word_is_no_challenge(merlin, morgana):
    room = StoredRoom.hosted(merlin, morgana)
    round_ = room.send(merlin, "start").round
    room.send(merlin, "guess", row=1, word=round_.answer)
    for client in (merlin, morgana):
        assert "starter word" in refusal(client.call("/api/challenges", game=round_.id))[1]
        assert "Challenge a friend" not in client.get(f"/review/{round_.id}/").text
        assert round_.id not in client.get("/challenges/").text


def test_other_boards_are_refused_with_the_reason(merlin, morgana):
    void = merlin.call(f"/api/games/{solo(merlin)['id']}/leave").json()
    pack = merlin.call("/api/packs", name="Pets", words=[{"word": "cat"}]).json()["id"]
    boards = {
        "Finish that game": solo(merlin),
        "wasn't played": void,
        "share its link": win(merlin, daily(merlin, merlin.get("/api/daily").json()["date"])),
        "Only a solo": play(merlin, merlin.call(f"/api/packs/{pack}/play").json(), "cat"),
        "no such game": win(morgana, solo(morgana)),
        "have no such": {"id": "nonsense"},
    }
    for reason, game in boards.items():
        assert reason in refusal(merlin.call("/api/challenges", game=game["id"]))[1]
    assert not Challenge.objects.exists()


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({}, "either a word"),
        ({"word": "cat", "game": "1"}, "either a word"),
        ({"game": "1", "clue": "Hm"}, "either a word"),
        ({"word": "o"}, "2 to 14 letters"),
        ({"word": "hippopotamuslike"}, "2 to 14 letters"),
        ({"word": "שלום"}, "right to left"),
        ({"word": "año", "language": "ru"}, "a letter that Russian lacks"),
        ({"word": "c\0at9"}, "a word or a phrase"),
        ({"word": "xxxxx"}, "could offend"),
        ({"word": "cat", "clue": "You XXXXX"}, "could offend"),
        ({"word": "cat", "clue": "m" * 141}, "141 characters"),
    ],
)
def test_a_word_or_clue_that_will_not_do(merlin, body, reason):
    code, message = refusal(merlin.call("/api/challenges", **body))
    assert code == "invalid"
    assert reason in message


@pytest.mark.parametrize(
    ("body", "allowed", "refused"),
    [
        ({"word": "Emily"}, "bikes", "aeiou"),
        ({"word": "Emily", "any_letters": True}, "aeiou", "xxxxx"),
        ({"word": "Zoë"}, "aei", "a1b"),
        ({"word": "chimpanzee"}, "aeiouaeiou", "aeiou.aeio"),
    ],
)
def test_a_word_is_guessed_by_a_packs_rules(merlin, morgana, body, allowed, refused):
    game = play(morgana, begin(morgana, make(merlin, clue="A\0 name", **body)), allowed)
    assert game["clue"] == "A name"
    assert refusal(morgana.call(f"/api/games/{game['id']}/guesses", row=2, word=refused))[0] == "not_a_word"
    assert play(morgana, game, answer_of(game))["status"] == "won"
    assert news(merlin)[0].startswith("Morgana found your word on row 2")


def test_the_same_key_gives_the_same_challenge(merlin, morgana):
    first = make(merlin, word="cat", key="k")
    assert make(merlin, word="cat", key="k") == first
    assert (
        len({first, make(morgana, word="cat", key="k"), make(merlin, word="cat"), make(merlin, word="cat")})
        == 4
    )


def test_a_challenge_is_casual(merlin, morgana):
    game = win(morgana, begin(morgana, make(merlin, word="crane")), 2)
    assert not Result.objects.get().ranked
    assert not game["counted"]["ranked"]
    played = [morgana.get("/api/stats", query).json()["played"] for query in ({}, {"mode": "challenge"})]
    assert played == [0, 1]
    assert f"/games/{game['id']}/" in morgana.get("/stats/history/").text
    assert "CRANE" in morgana.get(f"/review/{game['id']}/").text
    assert "Only a solo" in refusal(morgana.call("/api/challenges", game=game["id"]))[1]


def test_the_pages_make_and_begin_one_and_a_get_makes_nobody(stranger, client):
    refused = stranger.post("/challenges/", {"word": "otter", "clue": "A xxxxx", "nickname": "Granny"})
    assert "could offend" in refused.text
    assert 'value="otter"' in refused.text
    assert not Player.objects.exists()
    form = {"word": "otter", "clue": "<b>Floats</b>", "nickname": "Granny", "key": "k"}
    path = stranger.post("/challenges/", form).url
    assert stranger.post("/challenges/", form).url == path
    page = client.get(path).text
    assert '<meta property="og:title" content="Granny challenges you">' in page
    assert "&lt;b&gt;Floats" in page
    assert "already has that nickname" in client.post(path, {"nickname": "granny"}).text
    assert (Player.objects.count(), Game.objects.count()) == (1, 0)
    board = client.post(path, {"nickname": "Junior"}).url
    assert client.post(path).url == board
    assert Game.objects.get().player.nickname == "Junior"
    assert "<b>Floats" not in client.get(board).text + stranger.get(path).text


def test_limits(merlin, morgana, guest, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(services, "MOST_PLAYERS", 1)
    monkeypatch.setattr(
        making, "CHALLENGES_PER_PLAYER", replace(making.CHALLENGES_PER_PLAYER, count=1, seconds=10**9)
    )
    token = make(merlin, word="cat", key="k")
    assert make(merlin, word="cat", key="k") == token
    assert refusal(merlin.call("/api/challenges", word="dog"))[0] == "rate_limited"
    assert begin(morgana, token)["id"] == begin(morgana, token)["id"]
    assert "is full" in refusal(guest.call(f"/api/challenges/{token}/play"))[1]
    assert "is full" in guest.get(f"/c/{token}/").text


def test_a_results_page_makes_as_many_queries_for_a_full_second_page_as_for_one_board_on_it(
    merlin, new_guest, django_assert_num_queries, django_assert_max_num_queries
):
    token = make(merlin, word="crane")

    def add_players(count):
        for player in (new_guest() for _ in range(count)):
            win(player, begin(player, token))

    add_players(25)
    with django_assert_max_num_queries(20) as for_one:
        merlin.get(f"/c/{token}/")
    expected = len(for_one)
    add_players(23)
    with django_assert_num_queries(expected):
        first = merlin.get(f"/c/{token}/").text
    assert first.count("Row 1, in") + merlin.get(f"/c/{token}/?page=2").text.count("Row 1, in") == 48
