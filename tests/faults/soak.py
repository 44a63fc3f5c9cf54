"""Random faults under play, then an audit of guesses, results, points, tables, duels, homework and accounts.

uv run python -m tests.faults.soak --faults 300 --seed 1
"""

import argparse
import asyncio
import json
import tempfile
from collections import Counter
from functools import partial
from random import Random

from tests.faults.caller import Caller
from tests.faults.drill import Drill
from tests.faults.duelling import Duellist, check_duels
from tests.faults.joining import Newcomers, check_newcomers
from tests.faults.production import pause, production_site, resume
from tests.faults.schooling import Pupil, check_homework, set_homework
from tests.support.parties import open_party
from tests.support.services import wait_for

# Mostly brief, and now and then long enough for a process to be taken for dead.
FAULT_SECONDS = (0.3, 0.5, 1, 1, 2, 2, 4, 9)
ROW_POINTS = (20, 5, 4, 3, 2, 1)


def faults_of(production):
    """Each fault's name, what causes it, and what ends it."""
    programs = {
        "web 1": production.webs[0],
        "web 2": production.webs[1],
        "worker": production.celery[0],
        "beat": production.celery[1],
        "Redis": production.redis,
        "PostgreSQL": production.postgres,
    }
    faults = {}
    for name, program in programs.items():
        faults[f"{name} killed"] = program.kill, program.start
        faults[f"{name} stopped"] = partial(pause, program), partial(resume, program)
    for name, link in (("PostgreSQL", production.postgres_link), ("Redis", production.redis_link)):
        faults[f"links to {name} frozen"] = link.freeze, link.thaw
    return faults


def check_points(site, codes):
    """Every stored point follows from the row and the place, and each room's totals are their sum."""
    columns = (
        "player_id, room_code, game_id, finish, answer, guesses, place, round_size, row_points, place_points"
    )
    totals, places = Counter(), {}
    results = site.sql(
        f"SELECT {columns} FROM game_result WHERE mode NOT IN ('duel', 'party') ORDER BY place"
    )
    for player, code, game, finish, answer, guesses, place, size, *points in results:
        won = finish == "solved"
        assert not won or guesses[-1][0] == answer
        assert points == [
            ROW_POINTS[len(guesses) - 1] if won else 0,
            max(2, size - place + 1) if place else 0,
        ]
        totals[code, player] += sum(points)
        if place:
            places[game] = places.get(game, 0) + 1
            assert place == places[game]
    for code in codes:
        for player, total in site.room_state(code)["totals"].items():
            assert total == totals[code, int(player)]


def check_party(site, code):
    """The same for a party, whose totals are of its latest match. Returns the number of boards."""
    room = site.room_state(code)
    running = room["round"]["phase"] != "scorecard"
    latest = room["round"]["number"]
    counted = range(latest - room["party"]["rounds_begun"] + 1, latest + (not running))
    columns = "player_id, round_number, row, place, row_points, place_points"
    results = site.sql(f"SELECT {columns} FROM game_result WHERE room_code = %s ORDER BY place", code)
    totals, places = Counter(), Counter()
    for player, round_, row, place, *points in results:
        places[round_] += bool(row)
        assert place == (places[round_] if row else None)
        assert points == ([7 - row, max(0, 4 - place)] if row else [0, 0])
        totals[player] += sum(points) * (round_ in counted)
    for player, score in room["party"]["scores"].items():
        assert score["points"] == totals[int(player)]
    return len(results)


def check_boards(site, visitors):
    """Once the roll-up has caught up, each player's points on each day's board are a plain sum."""
    wait_for(lambda: not site.sql("SELECT 1 FROM leaderboard_recount"), "the roll-up", timeout=180)
    by_id = {visitor.id: visitor for visitor in visitors}
    sums = site.sql(
        "SELECT player_id, (finished_at AT TIME ZONE 'UTC')::date,"
        " sum(row_points + place_points * place_ranked::int)"
        " FROM game_result WHERE ranked AND finish = 'solved' GROUP BY 1, 2"
    )
    assert sums
    for player, day, points in sums:
        board = by_id[player].get("/api/leaderboard", period="day", length=5, date=day).json()
        assert board["you"]["value"] == points
    return len(sums)


async def _play(production, drill, callers, plan):
    recoveries, faults = [], faults_of(production)
    async with asyncio.TaskGroup() as group:
        racing = [group.create_task(racer.run()) for racer in drill.racers]
        for caller in callers:
            group.create_task(caller.run())
        await drill.until(lambda: all(racer.acknowledged for racer in drill.racers), 90)
        for name, seconds in plan:
            cause, end = faults[name]
            await asyncio.to_thread(cause)
            await asyncio.sleep(seconds)
            await asyncio.to_thread(end)
            recoveries.append(await drill.recovery(patience=60))
            print(json.dumps({"fault": name, "seconds": seconds, "recovery_s": recoveries[-1]}), flush=True)
        await drill.until(lambda: all(racer.room["round"] > 1 for racer in drill.racers), 120)
        for player in (*drill.racers, *callers):
            player.playing = False
        await drill.until(drill.all_on_the_stored_state, 60)
        for task in racing:
            task.cancel()
    return sorted(recoveries)


def _seat(site, rooms):
    """(visitor, code) for accounts in Custom rooms of three, and for guests in a party."""
    in_rooms = []
    for _ in range(rooms):
        visitors = [site.account() for _ in range(3)]
        code = visitors[0].host(minutes=60)
        in_rooms += [(visitor, code) for visitor in visitors]
    guests = [site.guest() for _ in range(rooms + 4)]
    party = open_party(guests[0], minutes=None)
    in_party = [(guest, party) for guest in guests]
    for visitor, code in (*in_rooms, *in_party):
        visitor.join(code)
    return in_rooms, in_party


def check_own_boards(site, callers):
    """Outside rooms and duels, just those boards are stored that their players finished."""
    stored = site.sql(
        "SELECT game_id::text, guesses FROM game_result WHERE room_code = '' AND mode != 'duel'"
    )
    assert sorted((game, [word for word, _ in guesses]) for game, guesses in stored) == sorted(
        board for caller in callers for board in caller.finished.items()
    )


def soak(folder, *, faults, seed, rooms=8):
    with production_site(folder) as production:
        site, ports, rng = production.site, [web.port for web in production.webs], Random(seed)
        in_rooms, in_party = _seat(site, rooms)
        drill = Drill(site, [*in_rooms, *in_party], ports)
        soloists = [Caller(site.account(), ports, rng.random()) for _ in range(rooms)]
        duellists = [Duellist(site.account(), ports, rng.random()) for _ in range(2 * rooms)]
        owner = site.account()
        homework, cards = set_homework(owner, rooms)
        pupils = [Pupil(card, homework, site.visitor(), ports, rng.random()) for card in cards]
        clubs = [owner.post("/api/clubs", name=f"Club {n}", tz="UTC").json() for n in range(rooms)]
        newcomers = [Newcomers(club, site.visitor(), ports, rng.random()) for club in clubs]
        callers = [*soloists, *duellists, *pupils, *newcomers]
        plan = [(rng.choice(list(faults_of(production))), rng.choice(FAULT_SECONDS)) for _ in range(faults)]
        recoveries = asyncio.run(_play(production, drill, callers, plan))

        check_own_boards(site, [*soloists, *pupils, *newcomers])
        signed_up = [visitor for some in newcomers for visitor in check_newcomers(site, owner, some)]
        accounts = [*(visitor for visitor, _ in in_rooms), *(one.visitor for one in soloists), *signed_up]
        for web in production.webs:
            assert "Traceback" not in web.log_path.read_text(), web.log_path.read_text()
        rows = sum(len(words) for caller in callers for words in caller.finished.values())
        # A duel's first row is dealt.
        dealt = sum(len(duellist.games) for duellist in duellists)
        check_points(site, {code for _, code in in_rooms})
        return {
            "faults": len(plan),
            "guesses": drill.audit()["guesses"] + rows - dealt,
            "results": site.sql("SELECT count(*) FROM game_result")[0][0],
            "party_boards": check_party(site, in_party[0][1]),
            "homework_boards": check_homework(owner, homework, pupils),
            "club_members_signed_up_and_in": len(signed_up),
            "board_entries": check_boards(site, accounts),
            "duels": check_duels(site, duellists),
            "recovery_s": {"median": recoveries[len(recoveries) // 2], "worst": recoveries[-1]},
            "kinds": Counter(name for name, _ in plan),
        }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    with tempfile.TemporaryDirectory() as data_dir:
        print(json.dumps(soak(data_dir, **vars(parser.parse_args()))))
