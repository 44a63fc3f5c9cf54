"""How well ratings and points find players' known skill, in a seeded simulation of VS.

The races owe nothing to the rating's model. Skill makes a player's rows quicker and more likely to solve,
and the rest is luck.

The figures are Spearman's rank correlation with skill, among those who have played, as the mean of five
seeds. Where some play far more, how much is unrelated to skill. Rivals are drawn by chance, so over many
rounds points a round does as well as the rating. The players are a guess at real ones, and never improve.
"""

import json
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from math import exp
from random import Random
from statistics import correlation, mean

from game.rules.board import ROW_POINTS
from leaderboard.ratings.rules import Rater

PLAYERS = 500
ROUNDS = (10, 30, 100)
SEEDS = range(5)
# How much each plays is log-normal, with this spread. At 1.2, the 90th percentile plays 22 times the 10th.
HABITS = {"all play alike": 0.0, "some play far more": 1.2}

# An average player's chance of solving on each row, having got there. Row 1 is the starter word.
SOLVES_ON = {2: 0.05, 3: 0.25, 4: 0.5, 5: 0.6, 6: 0.6}
# Chosen so that 1 is about the best steady pace: haste alone gains nothing, and nor does care.
_WORTH_OF_CARE = 3
_ROUNDS_A_DAY = 200


def simulate(seed: int, spread: float, players: int = PLAYERS) -> Iterator[dict[str, float]]:
    """Each measure's rank correlation with skill, once the average player has had each number of rounds."""
    chance, rater = Random(seed), Rater()
    skills = [chance.gauss(0, 1) for _ in range(players)]
    keenness = [chance.lognormvariate(0, spread) for _ in skills]
    points, played, races = Counter[int](), Counter[int](), 0
    for rounds in ROUNDS:
        while played.total() < rounds * players:
            room = set(chance.choices(range(players), keenness, k=chance.randint(2, 5)))
            if len(room) < 2:
                continue
            races += 1
            solvers = race({player: skills[player] for player in sorted(room)}, chance)
            finishes = dict.fromkeys(room, len(room) + 1)
            for place, (player, row) in enumerate(solvers, 1):
                finishes[player] = place
                points[player] += ROW_POINTS[row - 1] + max(2, len(room) + 1 - place)
            played.update(room)
            rater.rate(date.min + timedelta(days=races // _ROUNDS_A_DAY), finishes, dict(solvers))
        measures: dict[str, list[float]] = {
            "rating": [rater.skills[player].value for player in played],
            "total points": [points[player] for player in played],
            "points a round": [points[player] / played[player] for player in played],
        }
        truth = ranks([skills[player] for player in played])
        yield {name: correlation(truth, ranks(values)) for name, values in measures.items()}


def race(skills: dict[int, float], chance: Random) -> list[tuple[int, int]]:
    """The solvers in order, each with their row."""
    boards = sorted((*_board(skill, chance), player) for player, skill in skills.items())
    solvers = []
    for done, (_, row, player) in enumerate(boards, 1):
        if row:
            solvers.append((player, row))
            if done == len(boards) - 1:  # The last player is cut off.
                break
    return solvers


def _board(skill: float, chance: Random) -> tuple[float, int]:
    """When it ends, and the row that solved it, or 0."""
    seconds = 0.0
    for row in SOLVES_ON:
        seconds += row_seconds(skill, chance)
        if chance.random() < chance_to_solve(row, skill):
            return seconds, row
    return seconds, 0


def row_seconds(skill: float, chance: Random) -> float:
    return 20 * chance.lognormvariate(-0.25 * skill, 0.5)


def chance_to_solve(row: int, skill: float, pace: float = 1) -> float:
    """At a `pace` of 2, the player spends twice as long on the row."""
    odds = SOLVES_ON[row] / (1 - SOLVES_ON[row]) * exp(0.3 * skill + _WORTH_OF_CARE * (1 - 1 / pace))
    return odds / (1 + odds)


def ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the middle of their ranks."""
    in_order = sorted(values)
    return [(bisect_left(in_order, value) + bisect_right(in_order, value)) / 2 for value in values]


def main() -> None:
    report = {}
    for habit, spread in HABITS.items():
        runs = [simulate(seed, spread) for seed in SEEDS]
        for rounds, results in zip(ROUNDS, zip(*runs, strict=True), strict=True):
            line = {name: round(mean(each[name] for each in results), 2) for name in results[0]}
            report[f"{habit}, {rounds} rounds"] = line
            print(f"{habit}, {rounds} rounds:", line, flush=True)
    print(json.dumps(report))


if __name__ == "__main__":
    main()
