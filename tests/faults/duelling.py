"""The soak's duellists, and an audit of their duels that uses none of the site's rules for them."""

from collections import Counter, defaultdict
from datetime import UTC, timedelta
from types import SimpleNamespace

from openskill.models import PlackettLuce

from tests.faults.caller import Caller
from tests.faults.crowd import ANSWERS, fitting_answers
from tests.support.services import wait_for

REFUSED, OVER = 403, 409
SECOND = timedelta(seconds=1)


class Duellist(Caller):
    """Mostly solves, but also guesses wildly, and leaves."""

    def __init__(self, *args):
        super().__init__(*args)
        # By game: the recording that it began with, and the words that a reply has shown.
        self.recordings, self.acknowledged = {}, {}
        self.left = set()

    async def play(self, key):
        await self.think()
        game = await self.call("/api/duels", {"language": "en", "length": 5, "key": key}, unless=REFUSED)
        if not game:
            return None
        path, wild = f"/api/games/{game['id']}", self._rng.random() < 0.25
        self.recordings[game["id"]] = game["duel"]["recording"]
        while game["status"] == "playing":
            await self.think()
            words = self.acknowledged[game["id"]] = [row["word"] for row in game["rows"]]
            if self._rng.random() < 0.06:
                self.left.add(game["id"])
                game = await self.call(f"{path}/leave", {})
            else:
                choices = ANSWERS if wild else fitting_answers(game["rows"])
                word = self._rng.choice([word for word in choices if word not in words])
                guess = {"row": len(words) + 1, "word": word}
                game = await self.call(f"{path}/guesses", guess, unless=OVER) or await self.call(path)
        return game


def check_duels(site, duellists):
    """For when no board is open. Returns how many duels are in each state."""
    boards = _boards(site, duellists)
    duels = _rows(
        site, "id::text, chaser_game::text, state, taken_at, ended_at", "game_duel ORDER BY ended_at"
    )
    for duel in duels:
        duel.boards = [boards[game] for game in (duel.id, duel.chaser_game) if game]
    in_duels = [board.id for duel in duels for board in duel.boards]
    assert sorted(in_duels) == sorted(boards), "each board is in one duel"
    outages = site.sql('SELECT start, "end" FROM core_outage')
    for duel in duels:
        _check_pair(*duel.boards)
        _check_downtime(duel, outages)
        _check_verdicts(duel)
    _check_limits(duels)
    told = site.sql("SELECT player_id, key FROM accounts_notice WHERE kind = 'duels'")
    ended = [(duel.boards[0].player_id, f"duel:{duel.id}") for duel in duels if duel.state != "waiting"]
    assert sorted(told) == sorted(ended), "each pace-setter is told"
    _check_ratings(site, [duel for duel in duels if duel.state == "decided"], duellists)
    return Counter(duel.state for duel in duels)


def _rows(site, columns, source):
    names = [column.split(".")[-1].removesuffix("::text") for column in columns.split(", ")]
    rows = site.sql(f"SELECT {columns} FROM {source}")
    return [SimpleNamespace(**dict(zip(names, row, strict=True))) for row in rows]


def _boards(site, duellists):
    """The stored ones by id, each with what its player saw and did."""
    stored = _rows(
        site,
        "g.id::text, g.player_id, started_at, r.answer, r.guesses, finish, finished_at, r.ranked, row_points,"
        " place_points",
        "game_game g LEFT JOIN game_result r ON r.game_id = g.id WHERE g.mode = 'duel'",
    )
    played = {game: one for one in duellists for game in one.finished}
    assert sorted(board.id for board in stored) == sorted(played), "one result for each board that was played"
    for board in stored:
        player, words = played[board.id], [word for word, _ in board.guesses]
        acknowledged = player.acknowledged.get(board.id, [])
        assert board.player_id == player.id
        assert words == player.finished[board.id], "the guesses are stored"
        assert words[: len(acknowledged)] == acknowledged, "no guess is lost"
        assert not any((board.ranked, board.row_points, board.place_points)), "a duel earns no points"
        board.solved, board.recording = words[-1] == board.answer, player.recordings[board.id]
        board.order = (0, board.guesses[-1][1]) if board.solved else (2 if board.id in player.left else 1, 0)
        board.visitor = player.visitor
    return {board.id: board for board in stored}


def _check_pair(setters, chasers=None):
    assert setters.recording is None
    assert setters.guesses[0][0] != setters.answer
    if chasers:
        assert chasers.player_id != setters.player_id
        assert (chasers.answer, chasers.guesses[0]) == (setters.answer, setters.guesses[0]), "the same puzzle"
        assert chasers.recording == {
            "moments": [seconds for _, seconds in setters.guesses],
            "outcome": "won" if setters.solved else "lost",
        }, "the recording is of the rival's whole board"


def _check_downtime(duel, outages):
    """A brief outage, or one at a board's very start or end, may go either way."""
    last = duel.boards[-1]
    if duel.state == "interrupted":
        met = any(start < last.finished_at and last.started_at < end for start, end in outages)
        assert met, "only downtime voids a board"
        return
    for board in duel.boards:
        for start, end in outages:
            during = end - max(start, board.started_at)
            assert not (during > 4 * SECOND and end < board.finished_at), "downtime voids a board"


def _check_verdicts(duel):
    for board in duel.boards:
        board.verdict = board.visitor.get(f"/api/games/{board.id}").json()["duel"]["verdict"]
    if duel.state == "interrupted":
        assert {(board.finish, board.verdict["outcome"]) for board in duel.boards} == {("void", "void")}
        return
    assert duel.state == ("decided" if duel.chaser_game else "waiting")
    for own, rivals in zip(duel.boards, reversed(duel.boards), strict=True):
        assert own.finish == ("solved", "missed", "left")[own.order[0]]
        if own is rivals:
            assert own.verdict is None
            continue
        outcome = "won" if own.order < rivals.order else "lost" if own.order > rivals.order else "drawn"
        assert (own.verdict["outcome"], own.verdict["rival"]["id"]) == (outcome, rivals.player_id), "who won"


def _check_limits(duels):
    words = Counter((board.player_id, board.answer) for duel in duels for board in duel.boards)
    assert max(words.values()) == 1, "nobody meets a word twice"
    meetings = Counter(
        (duel.taken_at.astimezone(UTC).date(), *sorted(board.player_id for board in duel.boards))
        for duel in duels
        if duel.chaser_game
    )
    assert max(meetings.values()) <= 3, "three meetings a day"
    waiting = Counter(duel.boards[0].player_id for duel in duels if duel.state == "waiting")
    assert max(waiting.values(), default=0) <= 5, "five waiting boards"


def _check_ratings(site, decided, duellists):
    """Each duel is rated once, in the order that they were decided."""
    model = PlackettLuce(mu=1500, sigma=250, beta=125, tau=2.5)
    ratings, rounds = defaultdict(model.rating), Counter()
    for duel in decided:
        before = [ratings[board.player_id] for board in duel.boards]
        ranks = [sum(other.order < board.order for other in duel.boards) for board in duel.boards]
        after = model.rate([[model.rating(one.mu, one.sigma)] for one in before], ranks=ranks)
        for board, old, [new] in zip(duel.boards, before, after, strict=True):
            ratings[board.player_id] = model.rating(
                new.mu if board.solved else min(new.mu, old.mu), new.sigma
            )
            rounds[board.player_id] += 1
    wait_for(lambda: not site.sql("SELECT 1 FROM leaderboard_replay"), "the ratings", timeout=180)
    for one in duellists:
        shown = one.visitor.get(f"/api/players/{one.id}").json()["rating"]
        expected = (round(ratings[one.id].mu), rounds[one.id]) if rounds[one.id] else None
        assert (shown and (shown["value"], shown["rounds"])) == expected, "the rating follows from the duels"
