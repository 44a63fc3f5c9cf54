"""What a browser does with boards. An act returns False if it can't be done just now."""

from game.models import Game
from tests.support.life.books import Board
from tests.support.rooms import OPTIONS
from tests.support.words import MISSES


def play_alone(world, browser, person):
    given_up = Game.objects.filter(player=person.id).open_solo().exclude(guesses=[]).first()
    if world.rng.random() < 0.5:
        request = browser.api(f"/api/packs/{world.pack}/play", key=world.key())
    else:
        request = browser.api("/api/games", length=5, difficulty="normal", key=world.key())
    game = world.send("solo", browser, request).json()
    if given_up and game["mode"] == "solo":
        world.books.finish(person, world.books.boards[str(given_up.pk)], None)
    _play(world, browser, person, game, None)


def play_daily(world, browser, person):
    length, today = world.rng.choice((4, 5, 5, 5)), world.books.today
    game = world.send("daily", browser, browser.api("/api/daily", length=length, date=str(today))).json()
    _play(world, browser, person, game, ("daily", today, length))


def play_challenge(world, browser, person):
    game = world.send("challenge", browser, browser.api(f"/api/challenges/{world.challenge}/play")).json()
    _play(world, browser, person, game, ("challenge", world.challenge, 5))


def play_homework(world, browser, person):
    if not (clubs := [club for club in world.books.clubs if club.place_of(person)]):
        return False
    club = world.rng.choice(clubs)
    homework = world.rng.choice(club.homework)
    request = browser.api(f"/api/homework/{homework}/play", key=world.key())
    if sum(puzzle[1] == homework for puzzle in club.place_of(person).goes) == 3:
        world.send("no word left", browser, request, 409)
        return None
    game = world.send("homework", browser, request).json()
    assert game["status"] == "playing"
    _play(world, browser, person, game, ("homework", homework, Game.objects.get(pk=game["id"]).answer))
    return None


def note_landing(world, browser, person, path):
    """A card's tap may have begun a board."""
    if path.startswith("/games/"):
        game = Game.objects.get(pk=path.split("/")[2])
        _meet(world, browser, person, str(game.pk), ("homework", game.pack_id, game.answer))


def go_back(world, browser, person):
    """To a board that was left open in this browser, whoever it was then."""
    board = world.tabs.pop(browser, None)
    # An earlier date's would be an archive game.
    if board is None or (
        board.puzzle and board.puzzle[0] == "daily" and board.puzzle[1] != world.books.today
    ):
        return False
    reply = browser.get(f"/api/games/{board.id}")
    if reply.status_code == 200:
        _play(world, browser, person, reply.json(), board.puzzle)
    else:
        assert (reply.status_code, board in person.finished) == (404, False)
    return None


def take_seat(world, browser, _):
    world.send("seat", browser, browser.api("/api/rooms", seats=5, key=world.key(), **OPTIONS))


def _meet(world, browser, person, game_id, puzzle):
    if board := world.books.boards.get(game_id):
        club = world.books.club_of(board)
        # Only an open homework board passes from hand to hand.
        assert board in person.met or (club and not board.finished), "They were given another's board"
    else:
        board = world.books.boards[game_id] = Board(game_id, puzzle)
    person.met.add(board)
    world.tabs[browser] = board
    return board


def _play(world, browser, person, game, puzzle):
    board = _meet(world, browser, person, game["id"], puzzle)
    if game["status"] != "playing":
        return
    misses, answer = MISSES[game["length"]][len(game["rows"]) :], Game.objects.get(pk=board.id).answer
    [words] = world.rng.choices(
        [[], misses[:1], [answer], [*misses[:-1][:1], answer], misses], (2, 4, 7, 4, 1)
    )
    for row, word in enumerate(words, len(game["rows"]) + 1):
        guess = browser.api(f"/api/games/{board.id}/guesses", row=row, word=word)
        if word is not words[-1]:
            assert guess().status_code == 200
        elif world.send("win" if word == answer else "guess", browser, guess).json()["status"] != "playing":
            world.books.finish(person, board, row if word == answer else None)
