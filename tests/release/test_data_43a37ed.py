"""What `43a37ed` stored opens whole. The tests share one upgraded site, and run in any order."""

import re
import uuid
from datetime import date, timedelta

from game.rules.finishes import Finish
from tests.release.recorded import Release
from tests.support.services import wait_for
from tests.support.words import MISSES

RELEASE = Release("43a37ed")


def guess(visitor, game, row, word):
    return visitor.post(f"/api/games/{game}/guesses", row=row, word=word)


def test_everyone_is_still_signed_in_and_is_told_what_the_release_told_them(upgraded):
    assert upgraded.changes() == []
    assert upgraded.player("Banished").get("/api/me").status_code == 401


def test_no_result_is_lost_or_changed(upgraded):
    """Bots' boards and struck results too, which no reply shows."""
    columns = ("id", "player_id", "bot_name", "mode", "outcome", "row_points", "place_points", "struck")
    released = {tuple(row[column] for column in columns) for row in RELEASE.rows("game_result")}
    stored = upgraded.sql(f"SELECT {', '.join(columns).replace('outcome', 'finish')} FROM game_result")
    assert released <= {(*row[:4], Finish(row[4]).outcome, *row[5:]) for row in stored}


def test_games_get_their_mode_and_finished_rounds_are_stored(upgraded):
    for row in RELEASE.rows("game_game"):
        mode = "daily" if row["daily_date"] else "solo"
        assert upgraded.sql("SELECT mode FROM game_game WHERE id = %s", row["id"]) == [(mode,)]
    ended = [row for row in RELEASE.rows("game_result") if row["round_number"] and row["answer"]]
    assert {row["mode"] for row in ended} == {"vs", "custom"}
    stored = (
        "SELECT room_code, number, mode, answer FROM game_playedround r JOIN game_match m ON m.id = match_id"
    )
    for row in ended:
        assert upgraded.sql(f"{stored} WHERE r.id = %s", row["game_id"]) == [
            (row["room_code"], row["round_number"], row["mode"], row["answer"])
        ]


def test_the_stored_vs_round_is_rated_and_custom_rounds_are_not(upgraded):
    merlin, morgana = upgraded.player("Merlin"), upgraded.player("Morgana")

    def rating(player):
        return merlin.get(f"/api/players/{player.id}").json()["rating"]

    wait_for(lambda: rating(merlin), "the stored rounds to be rated")
    assert rating(merlin) == {"value": 1579, "provisional": True, "rounds": 1}
    assert rating(morgana) == {"value": 1421, "provisional": True, "rounds": 1}
    assert rating(upgraded.player("Percival")) is None
    assert "1421" in merlin.get(f"/players/{morgana.id}/").text


def test_every_page_opens(upgraded):
    merlin, games = upgraded.player("Merlin"), upgraded.facts["games"]
    for path in (
        *("/", "/daily/", "/friends/", "/leaderboard/", "/profile/", "/stats/", "/stats/history/"),
        f"/games/{games['daily won'][1]}/",
        f"/r/{upgraded.facts['room']}/",
    ):
        assert merlin.get(path).status_code == 200, path
    assert "Morgana" in upgraded.player("Gawain").get(upgraded.facts["friend_link"]).text
    bots_round = upgraded.first_snapshots["Mordred"]["scorecard"]["id"]
    assert "Owl Bot" in upgraded.player("Mordred").get(f"/review/{bots_round}/").text


def test_the_round_under_way_is_played_to_its_end(upgraded):
    code, answer = upgraded.facts["room"], upgraded.facts["answer"]
    merlin, morgana = upgraded.sockets["Merlin"], upgraded.sockets["Morgana"]
    upgraded.player("Gawain").join(code)
    morgana.send("guess", row=2, word=answer)
    morgana.until(lambda room: len(room["rows"]) == 2)
    merlin.send("guess", row=3, word=answer)
    room = merlin.until(phase="scorecard")

    results = room["scorecard"]["results"]
    assert [(each["outcome"], each["left"], each["row"], each["points"]) for each in results] == [
        ("won", False, 2, 5 + 4),
        ("won", False, 3, 4 + 3),
        ("lost", False, None, 0),
        ("lost", True, None, 0),
    ]
    assert [each["total"] for each in room["players"]] == [9 + 7, 8 + 9, 7, 0, 0]
    round_id = uuid.UUID(room["scorecard"]["id"]).hex
    assert upgraded.sql("SELECT answer FROM game_result WHERE game_id = %s", round_id) == [(answer,)] * 4

    def morganas_points(boards):
        return next(each["value"] for each in boards["points"] if each["nickname"] == "Morgana")

    path = "/api/leaderboard?period=day&length=5"
    before, reader = morganas_points(upgraded.first_replies["Merlin", path].json()), upgraded.visitor()
    wait_for(lambda: morganas_points(reader.get(path).json()) == before + 9, "the boards to take in the win")


def test_a_finished_room_plays_another_round(upgraded):
    socket = upgraded.sockets["Mordred"]
    socket.send("start")
    assert [each["bot"] for each in socket.until(round=2)["players"]] == [None, "easy"]


def test_open_games_are_played_to_their_end(upgraded):
    games = upgraded.facts["games"]
    again = upgraded.player("Merlin").post("/api/games", length=5, difficulty="normal", key="kept-key")
    assert again.json()["id"] == games["open"][1]
    answers = {row["id"]: row["answer"] for row in RELEASE.rows("game_game")}
    for name, game in (games["open"], games["daily open"], games["guest's open"]):
        won = guess(upgraded.player(name), game, 2, answers[uuid.UUID(game).hex]).json()
        assert (won["status"], won["points"]) == ("won", 5)


def test_the_daily_keeps_its_word_and_its_schedule(upgraded):
    today, scheduled = RELEASE.rows("game_dailyword")
    owner = upgraded.player("Owner")
    game = owner.post("/api/daily", length=5, date=today["date"]).json()["id"]
    assert guess(owner, game, 1, today["word"]).json()["status"] == "won"
    eve = date.fromisoformat(today["date"]) - timedelta(1)
    assert owner.post("/api/daily", length=5, date=str(eve)).json()["code"] == "not_allowed"
    assert scheduled["word"] in owner.get(f"/admin/game/dailyword/{scheduled['id']}/change/").text


def test_a_sign_up_is_confirmed_by_the_link_that_the_release_mailed(upgraded):
    upgraded.visitor().submit(upgraded.facts["confirmation_link"])
    waiting = upgraded.player("Waiting")
    assert waiting.get("/api/me").json() == {
        "id": waiting.id,
        "nickname": "Waiting",
        "guest": False,
        "bot": False,
    }
    assert waiting.get("/api/stats").json()["played"] == 1


def test_passwords_work_and_new_players_get_new_ids(upgraded):
    visitor = upgraded.visitor()
    visitor.sign_in("Gawain")
    assert visitor.id == upgraded.facts["people"]["Gawain"]["id"]
    assert upgraded.guest().id > max(row["id"] for row in RELEASE.rows("accounts_player"))


def test_curators_edits_and_reports_stand(upgraded):
    guest, curator = upgraded.guest(), upgraded.player("Archivist")
    game = guest.post("/api/games", length=5, difficulty="normal").json()["id"]
    assert guess(guest, game, 1, "tacos").json()["code"] == "not_a_word"
    assert guess(guest, game, 1, "zorbo").status_code == 200
    assert guess(guest, game, 2, MISSES[5][0]).status_code == 200
    words = "SELECT text, on_list, curated_definition FROM game_word WHERE text IN ('crane', 'ghost')"
    assert sorted(upgraded.sql(words)) == [("crane", "advanced", "a café bird"), ("ghost", "guess", "")]

    history = curator.get("/admin/game/edit/").text
    assert [row["summary"] for row in RELEASE.rows("game_edit") if row["summary"] not in history] == []
    for status, word in (("open", "florb"), ("dismissed", "zzzzz"), ("accepted", "ghost")):
        assert word in curator.get("/admin/game/reportedword/", status=status).text
    assert "Definition of crane" in curator.get("/admin/game/edit/3/change/").text
    # So undoing the edit that moved the word reopens its report.
    assert upgraded.sql("SELECT settled_by_id FROM game_reportedword WHERE word = 'ghost'") == [(1,)]

    preview = upgraded.facts["import_preview"]
    curator.submit(preview, plan=re.search(r'name="plan" value="(\w+)"', curator.get(preview).text)[1])
    assert upgraded.sql("SELECT on_list FROM game_word WHERE text = 'snarf'") == [("guess",)]


def test_staff_keep_their_groups_and_permissions(upgraded):
    pages = ("game/word", "leaderboard/rankedwin", "accounts/player", "auth/group")
    for name, may_open in (
        # The owner let curators see players, which the group doesn't do by itself.
        ("Archivist", {"game/word", "accounts/player"}),
        ("Warden", {"leaderboard/rankedwin", "accounts/player"}),
        ("Owner", set(pages)),
        ("Merlin", set()),
    ):
        visitor = upgraded.player(name)
        assert {page for page in pages if visitor.get(f"/admin/{page}/").status_code == 200} == may_open
    granted = set(upgraded.sql("SELECT group_id, permission_id FROM auth_group_permissions"))
    assert {
        (row["group_id"], row["permission_id"]) for row in RELEASE.rows("auth_group_permissions")
    } <= granted
