"""Homework through the API, with Django's test client."""

from tests.support.boards import answer_of, lose, win

WORDS = {"otter": "An otter floats on its back", "heron": "", "adder": "A snake"}


def make_pack(client, words=WORDS, name="Week 1", **options):
    entries = [{"word": word, "clue": clue} for word, clue in words.items()]
    return client.call("/api/packs", name=name, words=entries, **options).json()["id"]


def set_homework(client, club, pack=None, due="2026-03-06", **options):
    """The path of its calls."""
    reply = client.call(
        f"/api/clubs/{club['id']}/homework", pack=pack or make_pack(client), due=due, **options
    )
    assert reply.status_code == 200, reply.content
    return f"/api/homework/{reply.json()['id']}"


def page_path(club, homework):
    return f"/clubs/{club['id']}/homework/{homework.rpartition('/')[2]}/"


def next_word(client, homework, **options):
    reply = client.call(f"{homework}/play", **options)
    assert reply.status_code == 200, reply.content
    return reply.json()


def play_words(client, homework, count=3, *, missing=(), row=1):
    """The answers, in the order in which they came."""
    answers = []
    for _ in range(count):
        game = next_word(client, homework)
        answers.append(answer_of(game))
        lose(client, game) if answers[-1] in missing else win(client, game, max(row, len(game["rows"]) + 1))
    return answers


def grid(owner, homework):
    """Each name's finished words, with the row that solved each, or None."""
    found = owner.get(homework).json()
    return {
        one["nickname"]: {
            word: board["row"] for word, board in zip(found["answers"], one["boards"], strict=True) if board
        }
        for one in found["players"]
    }
