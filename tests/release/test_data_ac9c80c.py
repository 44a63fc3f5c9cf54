"""What `ac9c80c` stored opens whole. The tests share one upgraded site, and run in any order."""

import re
import uuid

import pytest

from game.rules.finishes import Finish
from tests.release.recorded import Release
from tests.support.parties import play_words
from tests.support.services import wait_for
from tests.support.site import PASSWORD

RELEASE = Release("ac9c80c")


@pytest.fixture(scope="module", autouse=True)
def _isolde_plays_again(upgraded):
    """A VS seat at a scorecard is kept for only a minute, so this can't wait for its test's turn."""
    isolde = upgraded.sockets["Isolde"]
    isolde.send("again")
    isolde.until(phase="starter", round=2)
    isolde.send("guess", row=1, word="bikes")


def pick(lines, *fields):
    return [tuple(line[field] for field in fields) for line in lines]


def answer_of(game):
    return next(row["answer"] for row in RELEASE.rows("game_game") if row["id"] == uuid.UUID(game).hex)


def win(visitor, game):
    row = len(visitor.get(f"/api/games/{game}").json()["rows"]) + 1
    return visitor.post(f"/api/games/{game}/guesses", row=row, word=answer_of(game)).json()


def test_everyone_is_still_signed_in_and_is_told_what_the_release_told_them(upgraded):
    """Games, packs, challenges, clubs, parties' results, ratings, notices, the invitation and every room."""
    # He left after six misses, which no longer counts as giving a board up.
    assert upgraded.changes() == ["Galahad /profile/data/ .results[1].left: was True, is False"], (
        upgraded.changes()
    )
    assert upgraded.player("Banished").get("/api/me").status_code == 401


def test_no_result_is_lost_or_changed(upgraded):
    columns = ("id", "player_id", "bot_name", "mode", "outcome", "row_points", "place_points", "struck")
    released = set(pick(RELEASE.rows("game_result"), *columns))
    stored = upgraded.sql(f"SELECT {', '.join(columns).replace('outcome', 'finish')} FROM game_result")
    assert released <= {(*row[:4], Finish(row[4]).outcome, *row[5:]) for row in stored}


def test_every_page_opens_with_what_was_stored(upgraded):
    facts = upgraded.facts
    club, finished, games = facts["club"], facts["finished_party"], facts["games"]
    for name, path, shows in (
        ("Merlin", "/", "Merlin"),
        ("Merlin", "/clubs/", "The Round Table"),
        ("Merlin", f"/clubs/{club['id']}/", "Fay"),
        ("Merlin", f"/clubs/{club['id']}/members/", "Gran"),
        ("Merlin", f"/clubs/{club['id']}/settings/", "18:30"),
        ("guest", f"/clubs/{club['id']}/calendar.ics", "The Round Table"),
        ("Owner", f"/k/{club['invite']}/", "The Round Table"),
        ("Merlin", f"/c/{facts['challenges']['word'][1]}/", "Morgana"),
        ("Merlin", "/challenges/", facts["challenges"]["game"][1]),
        ("Teacher", "/packs/", "Animals, week 3"),
        ("Teacher", f"/packs/{facts['pack']}/edit/", "Café-grey"),
        ("Morgana", f"/p/{facts['pack']}/", "Animals, week 3"),
        ("Morgana", "/stats/history/", games["pack won"][1]),
        ("Morgana", f"/review/{games['word by Morgana'][1]}/", "wands"),
        ("Teacher", "/parties/", finished),
        ("Teacher", f"/r/{finished}/results/", "Eve"),
        ("Teacher", f"/api/rooms/{finished}/results.csv", "Ben"),
        ("Teacher", f"/r/{facts['party']}/screen/", facts["party"]),
        ("Ann", f"/r/{facts['party']}/", facts["party"]),
        ("Merlin", f"/players/{facts['people']['Isolde']['id']}/", "Isolde"),
        ("Isolde", "/leaderboard/ratings/", "Ratings"),
        ("Galahad", f"/review/{facts['rated_rounds'][0]}/", "Lancelot"),
        ("Warden", "/admin/clubs/club/", "The Round Table"),
        ("Archivist", "/admin/game/pack/", "Animals, week 3"),
        ("Warden", "/admin/game/challenge/", "cauldron"),
    ):
        page = upgraded.player(name).get(path)
        assert page.status_code == 200, path
        assert shows.lower() in page.text.lower(), path


def test_the_party_under_way_is_played_to_its_podium(upgraded):
    code = upgraded.facts["party"]
    teacher, ann, ben, cat = (upgraded.sockets[name] for name in ("Teacher", "Ann", "Ben", "Cat"))
    assert upgraded.player("Dan").post(f"/api/rooms/{code}/join", name="Dan").is_client_error
    play_words(ben, upgraded.facts["party_answer"])
    teacher.send("end_round")
    teacher.until(phase="scorecard")
    teacher.send("start")
    hint, answer = ben.until(phase="playing", round=3)["hint"], upgraded.room_answer(code)
    assert (hint, ann.until(phase="playing", round=3)["hint"]) == (answer[0], None)
    cat.until(phase="playing", round=3)
    play_words(cat, answer)
    teacher.send("end_round")

    points = [("Ann", 7 + 9, 1), ("Ben", 5 + 7, 2), ("Cat", 9, 1), ("Eve", 3, 1)]
    match = teacher.until(lambda room: room["match"]["over"])["match"]
    assert pick(match["standings"], "nickname", "points", "team") == points
    sheet = upgraded.player("Teacher").get(f"/api/rooms/{code}/results").json()
    assert pick(sheet["players"], "nickname", "points", "team") == points
    assert [each["nickname"] for each in sheet["players"] if each["helped"]] == ["Ben"]
    assert sheet["teams"] == match["teams"]
    assert len(set(sheet["answers"])) == 3


def test_the_knockout_goes_on_with_those_who_were_still_in(upgraded):
    sockets = kit, lou, knocked_out = [upgraded.sockets[name] for name in ("Kit", "Lou", "Max")]
    kit.send("start")
    for socket in sockets:
        socket.until(phase="playing", round=2)
    for socket in (knocked_out, lou, kit):
        play_words(socket, upgraded.room_answer(upgraded.facts["knockout"]))
    match = kit.until(lambda room: room["match"]["over"])["match"]
    assert pick(match["standings"], "nickname", "out") == [("Lou", False), ("Kit", True), ("Max", True)]


def test_the_club_goes_on_scoring_and_keeps_its_champions(upgraded):
    club, gran = upgraded.facts["club"], upgraded.player("guest")
    elaine, gareth = upgraded.sockets["Elaine"], upgraded.sockets["Gareth"]
    elaine.send("start")
    for socket in (gareth, elaine):
        socket.until(phase="playing", round=2)
        play_words(socket, upgraded.room_answer(upgraded.facts["club_party"]))
    elaine.until(phase="scorecard")
    today = gran.get(f"/api/clubs/{club['id']}").json()["date"]
    word = next(row["word"] for row in RELEASE.rows("game_dailyword") if row["date"] == today)
    daily = gran.post("/api/daily", length=5, date=today, tz="UTC").json()["id"]
    gran.post(f"/api/games/{daily}/guesses", row=1, word=word).raise_for_status()
    assert upgraded.guest().post("/api/clubs/join", invite=club["invite"]).json() == {"id": club["id"]}

    read = gran.get(f"/api/clubs/{club['id']}").json()
    assert pick(read["table"], "nickname", "points")[:3] == [("Gran", 6), ("Fay", 5), ("Merlin", 4)]
    assert pick(read["party_table"], "nickname", "points")[:2] == [("Elaine", 8 + 8), ("Gareth", 6 + 9)]
    assert pick(read["champions"], "table", "nickname", "points") == [
        ("daily", "Fay", 5),
        ("party", "Elaine", 8),
    ]


def test_the_invitation_is_taken_up_and_the_custom_round_played_to_its_end(upgraded):
    code, answer, gawain = upgraded.facts["room"], upgraded.facts["answer"], upgraded.player("Gawain")
    (invitation,) = gawain.get("/api/friends").json()["invitations"]
    assert (invitation["code"], invitation["nickname"]) == (code, "Merlin")
    gawain.join(code)
    assert gawain.get("/api/friends").json()["invitations"] == []
    for name in ("Morgana", "Merlin"):
        play_words(upgraded.sockets[name], answer)
    results = upgraded.sockets["Merlin"].until(phase="scorecard")["scorecard"]["results"]
    assert pick(results, "outcome", "left", "row", "points") == [
        ("won", False, 2, 5 + 4),
        ("won", False, 3, 4 + 3),
        ("lost", False, None, 0),
        ("lost", True, None, 0),
    ]


def test_custom_rooms_at_a_scorecard_play_another_round(upgraded):
    upgraded.sockets["Mordred"].send("start")
    assert pick(upgraded.sockets["Mordred"].until(round=2)["players"], "bot") == [(None,), ("easy",)]
    for name in ("Bedivere", "Lionel"):
        upgraded.sockets[name].send("again")
    room = upgraded.sockets["Lionel"].until(round=2)
    assert pick(room["players"], "nickname", "total") == [("Bedivere", 6), ("Lionel", 0)]
    assert upgraded.player("Dagonet").post(f"/api/rooms/{room['code']}/join").is_client_error


def rating_changes(visitor, round_id):
    path = f"/api/games/{round_id}/ratings"
    wait_for(lambda: not visitor.get(path).json()["waiting"], "the round to be rated")
    return {each["id"]: each for each in visitor.get(path).json()["changes"]}


def assert_rated_from_the_stored_ratings(upgraded, room, winner, loser):
    changes = rating_changes(upgraded.player(winner), room["scorecard"]["id"])
    for name, sign in ((winner, 1), (loser, -1)):
        player = upgraded.facts["people"][name]["id"]
        before = upgraded.first_replies[name, f"/api/players/{player}"].json()["rating"]["value"]
        assert changes[player]["change"] * sign > 0
        assert changes[player]["value"] == before + changes[player]["change"]


def test_the_vs_round_under_way_is_played_to_its_end_and_rated(upgraded):
    play_words(upgraded.sockets["Galahad"], upgraded.facts["vs_answer"])
    room = upgraded.sockets["Lancelot"].until(phase="scorecard")
    assert pick(room["scorecard"]["results"], "nickname", "row") == [("Galahad", 3), ("Lancelot", None)]
    assert_rated_from_the_stored_ratings(upgraded, room, "Galahad", "Lancelot")


def test_the_vs_room_at_a_scorecard_plays_another_round(upgraded):
    """Tristan pressed Play again before the upgrade, and Isolde just after it."""
    isolde = upgraded.sockets["Isolde"]
    isolde.until(phase="playing", round=2)
    play_words(isolde, upgraded.room_answer(upgraded.facts["vs_scorecard_room"]))
    assert_rated_from_the_stored_ratings(upgraded, isolde.until(phase="scorecard"), "Isolde", "Tristan")


def test_rounds_already_rated_stand_through_a_rebuild(upgraded):
    """They have a guest, players who left, and one who gained without a guess."""
    upgraded.manage("rebuild_ratings")
    galahad = upgraded.player("Galahad")
    released = {line["path"]: line["reply"] for line in RELEASE.lines("replies.jsonl")}
    for round_id in upgraded.facts["rated_rounds"][:3]:
        before = released[f"/api/games/{round_id}/ratings"]["changes"]
        today = rating_changes(galahad, round_id).values()
        assert set(pick(today, "id", "change", "value")) == set(pick(before, "id", "change", "value"))


def test_the_pack_is_played_on(upgraded):
    pack, morgana = upgraded.facts["pack"], upgraded.player("Morgana")
    met = [upgraded.facts["games"][f"pack {state}"][1] for state in ("won", "open")]
    assert morgana.post(f"/api/packs/{pack}/play").json()["id"] == met[1]
    assert win(morgana, met[1])["status"] == "won"
    third = morgana.post(f"/api/packs/{pack}/play").json()["id"]
    assert upgraded.game_answer(third) in {"otter", "heron", "zebra", "koala"} - set(map(answer_of, met))


def test_challenges_are_played_on_and_their_senders_told(upgraded):
    token, gawain = upgraded.facts["challenges"]["word"][1], upgraded.player("Gawain")
    assert win(upgraded.player("Percival"), upgraded.facts["games"]["word by Percival"][1])["status"] == "won"
    game = gawain.post(f"/api/challenges/{token}/play").json()
    assert game["clue"] == "Sticks that spell"
    gawain.post(f"/api/games/{game['id']}/guesses", row=1, word="wands").raise_for_status()

    results = gawain.get(f"/api/challenges/{token}").json()["results"]
    assert pick(results, "nickname", "row")[:3] == [("Gawain", 1), ("Morgana", 2), ("Percival", 2)]
    assert [each for each in gawain.get("/api/notices").json() if token in each["path"]] == []
    [news] = [each for each in upgraded.player("Merlin").get("/api/notices").json() if token in each["path"]]
    assert news["text"].startswith("Gawain found your word on row 1")


def test_a_stored_notice_is_dismissed(upgraded):
    lancelot = upgraded.player("Lancelot")
    [notice] = upgraded.first_replies["Lancelot", "/api/notices"].json()
    lancelot.post(f"/api/notices/{notice['id']}/dismiss").raise_for_status()
    assert lancelot.get("/api/notices").json() == []


def test_open_games_are_played_to_their_end(upgraded):
    for title in ("open", "daily open", "guest's open", "retry open"):
        name, game = upgraded.facts["games"][title]
        assert win(upgraded.player(name), game)["status"] == "won", title


def test_a_guest_signs_up_and_an_account_signs_in(upgraded):
    scout = upgraded.player("Scout")
    guest_id = scout.id
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    scout.submit("/accounts/signup/", username="Scout", email="scout@example.org", **passwords)
    link = wait_for(lambda: re.findall(r"/accounts/confirm-email/\S+/", upgraded.log_path.read_text()))[0]
    scout.submit(link)
    assert scout.get("/api/me").json() == {"id": guest_id, "nickname": "Scout", "guest": False, "bot": False}
    assert scout.get("/api/stats", mode="vs").json()["played"] == 1

    visitor = upgraded.visitor()
    visitor.sign_in("Teacher")
    assert visitor.id == upgraded.facts["people"]["Teacher"]["id"]


def test_staff_keep_their_groups_and_permissions(upgraded):
    pages = ("game/word", "game/pack", "game/challenge", "clubs/club", "accounts/player", "auth/group")
    for name, may_open in (
        # The owner let curators see players, which the group doesn't do by itself.
        ("Archivist", {"game/word", "game/pack", "accounts/player"}),
        ("Warden", {"game/challenge", "clubs/club", "accounts/player", "game/pack"}),
        ("Owner", set(pages)),
        ("Merlin", set()),
    ):
        visitor = upgraded.player(name)
        assert {page for page in pages if visitor.get(f"/admin/{page}/").status_code == 200} == may_open
