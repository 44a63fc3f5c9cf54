"""What parties, the big screen and reactions send on sockets."""

import threading

from rooms import audience, consumers, services
from tests.support.parties import enter, open_party, play_words
from tests.support.tables import Table
from tests.support.words import MISSES

MISS = MISSES[5][0]


def watch(site, code):
    return site.visitor().socket(f"/ws/rooms/{code}/screen/")


def presented(site, pupils, **options):
    teacher = site.guest()
    code = open_party(teacher, presenting=True, **options)
    return code, teacher.room_socket(code), [enter(site, code, f"Pupil {n}") for n in range(pupils)]


def test_the_screen_gets_colours_and_nobody_gets_anothers_letters(local_site):
    code, teacher, (mia, ben) = presented(local_site, 2, rounds=1)
    screen = watch(local_site, code)
    teacher.send("start")
    play_words(mia, MISS)
    answer = local_site.room_answer(code)
    play_words(mia, answer)
    seen = screen.until(lambda room: room["counts"]["solved"] == 1)
    assert (seen["you"], seen["rows"], seen["players"][0]["marks"][1:]) == (None, [], ["22222"])
    for socket in (teacher, ben):
        socket.until(lambda room: room["counts"]["solved"] == 1)
    assert not [frame for one in (screen, teacher, ben) for frame in one.frames if f'"{answer}"' in frame]
    teacher.send("end_round")
    for socket in (screen, teacher, ben):
        assert socket.until(phase="scorecard")["scorecard"]["answer"] == answer
        assert socket.room["match"]["over"]
        assert MISS not in "".join(socket.frames)
    teacher.send("leave")
    assert [socket.close_code() for socket in (screen, mia, teacher)] == [4404, 4404, 4403]


def test_a_crowd_that_guesses_at_once_shares_writes_and_each_hears_its_own(local_site, monkeypatch):
    _, teacher, pupils = presented(local_site, 24)
    teacher.send("start")
    before = max(pupil.until(phase="playing")["version"] for pupil in pupils)
    change, all_sent = services.change, threading.Event()
    monkeypatch.setattr(services, "change", lambda *args, **more: all_sent.wait(20) and change(*args, **more))
    for at, pupil in enumerate(pupils):
        pupil.send("guess", row=1, word=MISS if at % 2 else "qqqqq", id=at)
    all_sent.set()
    for at, pupil in enumerate(pupils):
        if at % 2:
            assert pupil.until(lambda room: room["rows"])["rows"][0]["word"] == MISS
        else:
            assert pupil.receive("error")["id"] == at
    seen = teacher.until(lambda room: sum(one["rows_used"] for one in room["players"]) == 12)
    assert seen["version"] - before <= 3


def test_a_custom_rooms_screen_has_no_letters_and_no_marks(local_site):
    host, rival = local_site.guest(), local_site.guest()
    code = host.host()
    rival.join(code)
    sockets = [one.room_socket(code) for one in (host, rival)]
    screen = watch(local_site, code)
    sockets[0].until(lambda room: all(one["connected"] for one in room["players"]))
    sockets[0].send("start")
    sockets[0].send("guess", row=1, word=MISS)
    assert [one["rows_used"] for one in screen.until(phase="playing")["players"]] == [1, 1]
    sockets[0].send("guess", row=2, word=local_site.room_answer(code))
    screen.until(phase="scorecard")
    assert not [frame for frame in screen.frames if MISS in frame or "marks" in frame]
    screen.send("start")
    assert screen.receive("error")["code"] == "not_allowed"
    screen.send("ping")
    assert screen.receive("pong")["version"] == screen.room["version"]


def test_who_may_not_watch(local_site, monkeypatch):
    code, teacher, (mia,) = presented(local_site, 1)
    vs = local_site.guest().post("/api/match").json()["code"]
    assert [watch(local_site, one).close_code() for one in (vs, "XXXXX")] == [4404, 4404]
    monkeypatch.setattr(consumers, "SCREENS_PER_ROOM", 2)
    watch(local_site, code).until()
    teacher.send("lock", locked=True)
    teacher.until(lambda room: room["party"]["locked"])
    assert watch(local_site, code).close_code() == 4403
    mia.visitor.socket(f"/ws/rooms/{code}/screen/").until()
    assert mia.visitor.socket(f"/ws/rooms/{code}/screen/").close_code() == 4429


def test_reactions_are_six_emoji_from_those_who_are_not_guessing(local_site):
    code, teacher, (mia, ben) = presented(local_site, 2)
    screen = watch(local_site, code)
    screen.until()
    mia.send("react", emoji="🎉")
    party_id = screen.room["players"][0]["id"]
    assert party_id != mia.visitor.id
    for socket, id_ in (
        (ben, party_id),
        (screen, party_id),
        (teacher, mia.visitor.id),
        (mia, mia.visitor.id),
    ):
        assert socket.receive("reactions")["reactions"] == [{"id": id_, "nickname": "Pupil 0", "emoji": "🎉"}]
    mia.send("react", emoji="hello")
    assert mia.receive("error")["code"] == "invalid"
    for _ in range(60):
        ben.send("react", emoji="👏")
    assert ben.receive("error")["code"] == "rate_limited"
    teacher.send("start")
    mia.until(phase="playing")
    mia.send("react", emoji="🎉")
    assert "once your board is finished" in mia.receive("error")["message"]
    teacher.send("end_round")
    teacher.send("allow_reactions", allowed=False)
    mia.until(reactions=False)
    mia.send("react", emoji="🎉")
    assert "turned reactions off" in mia.receive("error")["message"]


def test_reactions_reach_a_custom_room(local_site):
    host, rival = local_site.guest(), local_site.guest()
    code = host.host()
    rival.join(code)
    first, second = (one.room_socket(code) for one in (host, rival))
    second.until()
    first.send("react", emoji="💜")
    assert second.receive("reactions")["reactions"][0]["emoji"] == "💜"


def test_a_crowds_players_take_turns_to_hear_of_progress_and_all_do(local_site, monkeypatch):
    monkeypatch.setattr(audience, "PLAYERS_AT_A_TIME", 2)
    _, teacher, (mia, *others) = presented(local_site, 7)
    teacher.send("start")
    for pupil in others:
        pupil.until(phase="playing")
    teacher.send("lock", locked=True)
    heard_at = [one.until(lambda room: room["party"]["locked"])["now"] for one in (mia, *others)]
    assert len(set(heard_at)) >= 4


def test_a_fault_in_a_shared_write_costs_nobody_a_move(local_site, monkeypatch):
    table = Table(local_site, 2)
    monkeypatch.setattr(services, "change_together", lambda moves: 1 / 0)
    table.begin()
    assert table.sockets[1].room["rows"][0]["word"] == MISS
