"""`wizordle join` against a real site."""

import re
import stat

import pexpect
import pytest

from game.languages import LANGUAGES
from tests.support import crowds
from tests.support.parties import enter, open_party, play_words
from tests.support.terminals import link_to
from tests.support.words import MISSES

STARTER, MISS, *_ = MISSES[5]


def custom_room(site, **options):
    """Its host's socket, its code and its link."""
    host = site.guest()
    code = host.host(**{"relaxed": True} | options)
    return host.room_socket(code), code, link_to(site, code)


def party(site, **options):
    host = site.guest()
    code = open_party(host, **{"presenting": True} | options)
    return host.room_socket(code), code, link_to(site, code)


def await_players(socket, count):
    room = socket.until(lambda room: sum(one["connected"] for one in room["players"]) == count)
    return room["players"]


def begin(socket, players=2):
    await_players(socket, players)
    socket.send("start")
    socket.until(phase="starter")
    socket.send("guess", row=1, word=STARTER)
    socket.until(phase="playing")


def test_a_pipe_guesses_when_its_board_opens_and_leaves_when_the_round_has_ended(site, join):
    host, code, link = custom_room(site)
    terminal = join(f"Come and play: {link.lower()}!", "--name", "Pipe_dream")
    terminal.send(f"\ufeffzzzzz\r\rgröße\n{MISS.upper()}\r\n")
    begin(host)
    terminal.expect_exact("ZZZZZ: That word isn't in the dictionary.")
    terminal.expect_exact("GROSSE: A guess needs 5 letters.")
    terminal.expect_exact("4 attempts left.")
    answer = site.room_answer(code)
    terminal.send(answer)
    terminal.sendeof()
    terminal.expect_exact("Solved on row 3!")
    play_words(host, answer)
    shown = terminal.finish()
    assert "YOU WIN!! 1st to solve it, for 6 points." in shown
    assert f"The Wizordle was {answer.upper()}" in shown
    assert re.search(r"^1  Pipe_dream +3 +\d:\d\d +6 +6$", shown, re.MULTILINE)
    host.until(lambda room: not room["players"][1]["seated"])


def test_a_pipe_with_lines_left_plays_again_and_chooses_the_starter_word(site, join):
    host, code, link = custom_room(site)
    terminal = join(link)
    begin(host)
    terminal.send(f"{site.room_answer(code)}\n{MISS}\n")
    play_words(host, site.room_answer(code))
    host.until(phase="scorecard")
    host.send("again")
    assert host.until(round=2, phase="playing")["rows"][0]["word"] == MISS
    terminal.sendline("/quit")
    assert "Your turn: type the starter word" in terminal.finish()


def test_a_second_run_has_the_same_seat_and_a_second_terminal_another(site, join, data):
    host, _, link = custom_room(site, seats=3)
    first = join(link, "--name", "Al")
    first.expect_exact("A nickname has 5 to 12 characters")
    second = join(link)
    begin(host, players=3)
    ids = [one["id"] for one in host.room["players"]]
    first.sendline(MISS)
    first.expect_exact("4 attempts left.")
    first.proc.terminate()
    await_players(host, 2)
    assert "It is full, but --watch" in join(link, "--name", "Late_one").finish(1)
    join(link, "--name", "Al").expect_exact("4 attempts left.")
    assert [one["id"] for one in await_players(host, 3)] == ids
    assert {stat.S_IMODE(path.stat().st_mode) for path in data.rglob("*.json")} == {0o600}

    host.send("kick", player=ids[2])
    assert "Error: The host removed you from this room." in second.finish(1)


def test_a_wrong_code_is_explained(site, join):
    assert "No room has that code" in join(link_to(site, "33333")).finish(1)
    assert "No room has that code" in join(link_to(site, "33333"), "--watch").finish(1)


def test_a_bots_account_is_labelled_once_wherever_it_is_named(site, join):
    bot = site.account()
    bot.post("/api/me/bot").raise_for_status()
    code = open_party(bot, rounds=1)
    socket, terminal = bot.room_socket(code), join(link_to(site, code))
    terminal.expect_exact(f"{bot.me['nickname']} (bot, host")
    socket.send("start")
    play_words(socket, MISS)
    terminal.expect_exact(f"{bot.me['nickname']} (bot): 1 of 6 rows used")
    socket.send("end_round")
    terminal.sendeof()
    assert terminal.finish().count("(bot)") == 1


def test_a_name_cant_send_control_codes(site, join):
    host = site.guest()
    site.sql("UPDATE accounts_player SET username = %s WHERE id = %s", "\x1b[2J\x07\u202e[b]X\x9b", host.id)
    terminal = join(link_to(site, host.host()))
    terminal.sendline("/quit")
    shown = terminal.finish()
    assert "[2J[b]X (host" in shown
    assert shown.replace("\n", "").isprintable()


def test_a_token_hosts_its_own_room_until_it_is_revoked(site, join, data):
    account = site.account()
    made = account.post("/api/tokens", name="Terminal").json()
    link = link_to(site, account.host(relaxed=True))
    terminal = join(link, "--name", "Another", WIZORDLE_TOKEN=made["token"])
    terminal.expect_exact(f"so you are {account.me['nickname']}.")
    terminal.send(f"/lock\n/bot easy\n/start\n{STARTER}\n")
    terminal.expect_exact("You can't use /lock now.")
    terminal.expect_exact("(the starter word)")
    account.post(f"/api/tokens/{made['id']}/revoke").raise_for_status()
    assert "may have been revoked" in terminal.finish(1)
    assert "refused WIZORDLE_TOKEN" in join(link, WIZORDLE_TOKEN=made["token"]).finish(1)
    assert not data.exists()


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=str)
def test_a_party_in_each_language(site, join, language):
    host, code, link = party(site, language=language.code, rounds=1)
    terminal = join(link, "--name", "Zoë")
    await_players(host, 1)
    host.send("start")
    answer = host.until(phase="playing") and site.room_answer(code)
    terminal.sendline(language.upper(answer))
    terminal.sendeof()
    shown = terminal.finish()
    assert " ".join(f"[{letter}]" for letter in language.upper(answer)) in shown
    assert "The match is over. You win!" in shown


def test_a_terminal_that_lacks_the_letters_gives_its_seat_back(site, join):
    _, code, link = party(site, language="ru")
    assert "lacks some letters of Russian" in join(link, PYTHONIOENCODING="ascii").finish(2)
    assert len(site.room_state(code)["seats"]) == 1


def test_a_knockout_is_lost_and_watched(site, join):
    host, code, link = party(site, format="knockout")
    rival = enter(site, code, "Quick")
    assert "--name gives another" in join(link, "--name", "quick").finish(1)
    terminal, watcher = join(link, "--name", "Slow"), join(f"{link}screen/", "--watch")
    watcher.expect_exact("2 players are here.")
    await_players(host, 2)
    host.send("start")
    terminal.expect_exact("The first to solve it wins.")
    play_words(rival, MISS, site.room_answer(code))
    watcher.expect_exact("Quick: solved on row 2")
    terminal.sendline(site.room_answer(code))
    terminal.expect("Quick wins! .* You're out: quicker players took every place.")
    watcher.expect_exact("Quick wins!")
    host.send("end_party")
    assert "The party has ended." in terminal.finish()
    assert "This room has closed." in watcher.finish()


def test_a_presenter_runs_a_party_of_teams_on_a_pack(site, join):
    account = site.account()
    words = [{"word": "καλή μέρα", "clue": "A greeting"}]
    pack = account.post("/api/packs", name="Greek", words=words, language="other").json()["id"]
    code = open_party(account, format="teams", pack=pack, presenting=True, minutes=None)
    token, link = account.new_token(), link_to(site, code)
    assert "You are presenting" in join(custom_room(site)[2], WIZORDLE_TOKEN=token).finish(1)
    host = join(link, WIZORDLE_TOKEN=token)
    lost_phone, pest = enter(site, code, "Ann Lee"), enter(site, code, "Pest")
    host.expect_exact("2 players are here.")
    host.send("/rename ann = Ann L\n/team Ann 2\n/hint Ann\n/remove pest\n/lock\n")
    assert pest.receive("unseated")["reason"] == "removed"
    host.expect_exact("The door is locked.")

    player = join(link, "--name", "Ann L", "--claim")
    host.expect(r"/agree (\d+) or")
    host.sendline(f"/agree {host.match[1]}")
    assert lost_phone.receive("unseated")["reason"] == "taken_over"
    player.expect_exact("You play as Ann L.")
    host.sendline("/start")
    player.expect_exact("Starts with Κ. Clue: A greeting")
    player.sendline("καλή μέρα")
    host.expect_exact("1st: team 2, 9.")
    host.sendeof()
    assert "Your seat is kept" in host.finish()
    assert account.get("/api/rooms/current").json()["presenting"]


@pytest.mark.parametrize("size", [(24, 80), (24, 40), (14, 28)], ids=str)
def test_a_round_on_a_real_terminal(site, terminal, size, monkeypatch):
    monkeypatch.delenv("WIZORDLE_TOKEN", raising=False)
    host, code, link = custom_room(site)
    child = terminal("join", link, size=size)
    child.expect_exact("2 of 5 seats taken.")
    begin(host)
    child.expect(r"[45]:\d\d .*Round 1")
    child.send("zzzzz\r")
    child.expect_exact("ZZZZZ: That word")
    child.send(f"x\x7f{MISS}\r{site.room_answer(code)}\r")
    child.expect_exact("Solved on")
    child.send("/quit\r")
    child.expect_exact("Leaving now gives up")
    child.send("n\r")
    play_words(host, site.room_answer(code))
    child.expect_exact("YOU WIN!!")
    child.send("/again\r")
    host.until(lambda room: room["players"][1]["ready"])
    child.sendintr()
    child.expect_exact("You left the room.")
    assert "\x1b[?25h" in child.before
    child.expect(pexpect.EOF)
    assert child.wait() == 130


def test_the_host_of_a_crowd_finds_and_removes_a_player_who_is_in_no_snapshot(site, join):
    host, code, link = party(site, presenting=False, name="Gran")
    terminal = join(link, "--name", "Mia")
    host.send("hand_over", player=await_players(host, 2)[1]["id"])
    host.until(lambda room: room["host"] != room["you"])
    crowds.on_site(site, crowds.gather, code, 130)
    host.send("sync")
    host.until(lambda room: room["counts"]["seated"] == 132)
    terminal.send("/lock\n")
    terminal.expect_exact("132 players are here.")
    terminal.send("/players pupil 7\n/remove pupil 7\n")
    terminal.expect_exact("Pupil 7 (away), Pupil 70 (away)")
    host.until(lambda room: room["counts"]["seated"] == 131)
