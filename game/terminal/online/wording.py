"""What is said about a room, on the live screen and line by line alike."""

from collections.abc import Iterable

from core.sentences import ordinal
from game.languages import OTHER
from game.rules.board import ROWS
from game.terminal.online.room import MOST_RIVALS, Room
from game.terminal.online.site import Json
from game.terminal.screen import clock, counted

_TITLES = {"won": "YOU WIN!!", "lost": "YOU LOST!!!", "void": "No contest."}
_ENDINGS = {
    "time": "Time ran out.",
    "away": "Those still guessing were away, so their boards don't count.",
    "outage": "Time ran out while the site was down, so unsolved boards don't count.",
    "no_starter_word": "The site had no starter word to play, so this round doesn't count.",
    "starter_word": "The starter word was the answer!",
    "host": "The host ended the round.",
}
_HOW_TO_WIN = {
    "points": "The highest total wins.",
    "teams": "Your team scores the average of its players.",
    "knockout": "The first half to solve each word stay in, and the last one in wins.",
}
_WHY_OUT = {
    "slower": "You're out: quicker players took every place.",
    "unsolved": "You're out: only those who solve the word stay in.",
    "away": "You're out: you were away for a whole round.",
    "left": "Leaving the party put you out.",
    "late": "You joined after this knockout began.",
}


def sentences(*parts: object) -> str:
    return " ".join(str(part) for part in parts if part)


def _with_commas(parts: Iterable[object]) -> str:
    return ", ".join(str(part) for part in parts if part)


def points(count: int) -> str:
    return counted("1 point", "{count} points", count)


def is_bot(who: Json) -> bool:
    """`who` is a player, a result or a standing. In the last two, the site labels a bot's account itself."""
    return bool(who["id"] < 0 or who.get("bot"))


def name_of(who: Json) -> str:
    return f"{who['nickname']} (bot)" if is_bot(who) else str(who["nickname"])


def options(room: Room) -> str:
    chosen, match, pack = room.options, room.match, room.party.get("pack")
    parts = [
        room.language.english_name != OTHER.english_name and room.language.english_name,
        "the host's words" if pack else f"{room.length} letters, {chosen['difficulty'].title()}",
        f"{chosen['minutes']} min" if chosen["minutes"] else "no timer",
        chosen["relaxed"] and "relaxed",
        match.get("teams") and f"{len(match['teams'])} teams",
        match and ("knockout" if room.is_knockout else counted("1 round", "{count} rounds", match["rounds"])),
    ]
    return _with_commas(parts)


def how_to_win(room: Room) -> str:
    team = room.standing.get("team")
    return sentences(team and f"You are in team {team}.", _HOW_TO_WIN.get(room.match.get("format", "")))


def round_title(room: Room) -> str:
    if not room.match:
        return f"Round {room.round}"
    number = room.match["round"]
    return f"Round {number}" if room.is_knockout else f"Round {number} of {room.match['rounds']}"


def seats(room: Room) -> str:
    if room.party:
        locked = room.party["locked"] and "The door is locked."
        return sentences(counted("1 player is here.", "{count} players are here.", room.head_count), locked)
    return f"{room.head_count} of {room.options['seats']} seats taken."


def about_player(room: Room, player: Json) -> str:
    team = next((one["team"] for one in room.match.get("standings", ()) if one["id"] == player["id"]), None)
    readiness = not room.party and not room.running and ("ready" if player["ready"] else "not ready")
    notes = [
        player["id"] == room.you and "you",
        is_bot(player) and "bot",
        player["id"] == room.snapshot["host"] and "host",
        team and f"team {team}",
        player["id"] in room.snapshot.get("helped", ()) and "helped",
        readiness if player["connected"] or player["id"] == room.you else "away",
    ]
    return _with_commas(notes)


def found(answer: Json) -> str:
    """The first few whom the site found by name."""
    names = [
        one["nickname"] + ("" if one["presence"] == "connected" else f" ({one['presence']})")
        for one in answer["players"][:MOST_RIVALS]
    ]
    more = answer["count"] - len(names)
    return _with_commas([*names, more and f"and {more} more"]) or "Nobody has that name."


def rival_state(rival: Json) -> str:
    """Short enough to stand under a mini board."""
    used = f"{rival['rows_used']}/{ROWS}"
    playing = used if rival["connected"] else f"Away {used}"
    return {"solved": f"Solved {rival['rows_used']}", "out": "Out", "left": "Left"}.get(
        rival["status"], playing
    )


def rival_news(rival: Json) -> str:
    used = f"{rival['rows_used']} of {ROWS} rows used"
    finishes = {"solved": f"solved on row {rival['rows_used']}", "out": "out of rows", "left": "left"}
    return finishes.get(rival["status"], used if rival["connected"] else f"away, {used}")


def status(room: Room) -> str:
    """The player's own part in the round that is on."""
    if room.me and not room.has_board:
        if room.can_get_ready:
            return "This round began without you. /again puts you in the next."
        return "A round is on. You play from the next one."
    if room.phase == "starter":
        if room.board_is_open:
            return "Your turn: type the starter word, which is everyone's first row."
        return f"{room.player(room.snapshot['chooser']).get('nickname')} is choosing the starter word."
    if not room.me:
        return "You are presenting. /end ends the round." if room.is_presenting else "You are watching."
    if room.status == "solved":
        return f"Solved on row {len(room.rows)}! Wait here for your points."
    if room.status != "playing":
        return "You're out of rows. Stay to see the answer."
    guessing = sum(rival["status"] == "playing" for rival in room.rivals)
    if room.party or room.options["relaxed"] or guessing > 1:
        return ""
    if not guessing:
        return "Only you are still guessing."
    return "Two left: the next solve ends it!" if len(room.rivals) > 1 else ""


def progress(room: Room) -> str:
    """Of a party's round."""
    if not room.party:
        return ""
    counts, own = room.snapshot["counts"], room.standing
    placed = own and room.match["round"] > 1 and not room.is_knockout
    return sentences(
        f"{counts['solved']} of {counts['boards']} solved.",
        own.get("team") and f"You are in team {own['team']}.",
        placed and f"You're {_own_place(room)}",
    )


def stakes(room: Room) -> str:
    """Of a knockout's round."""
    if not room.is_knockout:
        return ""
    own, places, free = room.standing, room.match["places"], room.match["places_left"]
    if own.get("out"):
        return sentences(_WHY_OUT.get(own["out_because"]), "You play for fun.")
    if room.status == "solved":
        return "You have a place!" if own.get("through") else "Quicker players took every place."
    if not free:
        return "Every place is taken."
    return "The first to solve it wins." if places == 1 else f"{free} of {places} places left."


def clues(room: Room) -> str:
    clue, hint = room.snapshot.get("clue"), room.snapshot.get("hint")
    return sentences(hint and f"Starts with {room.language.upper(hint)}.", clue and f"Clue: {clue}")


def all_away(room: Room, *, ticking: bool) -> str:
    """Of a relaxed round."""
    if (seconds := room.seconds_to("can_end_at")) is None:
        return ""
    if not seconds:
        return "Everyone still guessing is away. /end ends the round, and their boards won't count."
    return sentences("Everyone still guessing is away.", ticking and f"You can end it in {clock(seconds)}.")


def claim(one: Json) -> str:
    return sentences(
        f'No. {one["id"]} says "I\'m {one["nickname"]}".',
        one["played_as"] and f"They have played here as {one['played_as']}.",
        one["connected"] and f"{one['nickname']} is still connected.",
        f"/agree {one['id']} or /refuse {one['id']}",
    )


def headline(room: Room) -> str:
    own = room.result(room.you)
    if room.match.get("over"):
        return _verdict(room)
    if not own:
        return f"{round_title(room)} is over."
    if not room.party:
        return _TITLES[own["outcome"]]
    if room.is_knockout and room.standing and not room.standing["out"]:
        return "You're through!" if own["place"] else "You're still in."
    return "Solved!" if own["place"] else "No contest." if own["outcome"] == "void" else "Not this time."


def remark(room: Room) -> str:
    own, ending = room.result(room.you), room.scorecard["ended_by"]
    results = room.scorecard["results"]
    cut_off = (
        ending == "cut_off" and own.get("outcome") == "lost" and not own["left"] and len(room.rows) < ROWS
    )
    # A party's results may be only a few.
    solved = room.party and room.snapshot["counts"]["solved"]
    unfound = not solved and not any(one["place"] or one["forfeited_place"] for one in results)
    return sentences(
        own.get("place") and f"{ordinal(own['place'])} to solve it, for {points(own['points'])}.",
        _ENDINGS.get(ending),
        cut_off and "The round ended with only you still guessing.",
        unfound and "Nobody found this one.",
        room.party and _in_the_match(room),
    )


def _in_the_match(room: Room) -> str:
    own, match = room.standing, room.match
    if room.is_knockout:
        out = own.get("out") and _WHY_OUT.get(own["out_because"])
        if match["over"]:
            return sentences(out, match["still_in"] != 1 and "Points decided among the last who were in.")
        still_in = counted("1 is still in.", "{count} are still in.", match["still_in"])
        return sentences(out, out and "You can play on for fun.", still_in)
    if not own or not (own["points"] or room.result(room.you)):
        return ""
    place = f"You came {_own_place(room)}" if match["over"] else f"You're {_own_place(room)}"
    if not (_among_many(room) and (ahead := room.just_ahead)):
        return place
    lead = ahead["points"] - own["points"]
    return (
        f"{place} {ahead['nickname']} is just ahead, {f'by {points(lead)}' if lead else 'but only on speed'}."
    )


def _among_many(room: Room) -> bool:
    return bool(room.match["entrants"] > MOST_RIVALS + 1)


def _own_place(room: Room) -> str:
    among = f" of {room.match['entrants']:,}" if _among_many(room) else ""
    return f"{ordinal(room.standing['place'])}{among}, with {points(room.standing['points'])}."


def _verdict(room: Room) -> str:
    match, own = room.match, room.standing
    if teams := match.get("teams"):
        first = [team["team"] for team in teams if team["place"] == 1 and team["points"]]
        winners = ["Your team wins!" if team == own.get("team") else f"Team {team} wins!" for team in first]
    else:
        last_one_in = match.get("still_in") == 1
        winners = [
            "You win!" if one["id"] == room.you else f"{name_of(one)} wins!"
            for one in match["standings"]
            if one["place"] == 1 and match["contenders"] and (one["points"] or last_one_in)
        ]
    verdict = "It's a tie!" if len(winners) > 1 else winners[0] if winners else "Nobody won."
    return f"The match is over. {verdict}"


def fate(room: Room, standing: Json) -> str:
    """What a party's table says after a player's figures."""
    if not room.is_knockout:
        return f"team {standing['team']}" if standing["team"] else ""
    if not standing["out"]:
        return "in"
    return "late" if standing["out_because"] == "late" else f"out in {standing['out_in']}"


def teams(room: Room) -> str:
    return sentences(
        *(
            f"{ordinal(team['place'])}: team {team['team']}, {team['points']:g}."
            for team in room.match.get("teams", ())
        )
    )


def next_step(room: Room, *, typing: bool) -> str:
    """Between rounds. Whoever is typing can press Enter for it."""
    start, again = ("Enter", "Enter") if typing else ("/start", "/again")
    if room.can_get_ready:
        ready = room.ready_rivals and f"{room.ready_rivals} of {room.head_count} ready."
        return sentences(f"{again} plays again.", ready)
    if room.party:
        return _partys_next_step(room, start)
    if room.can_start:
        return f"{room.ready_rivals + 1} players are ready. {start} starts the round."
    if room.head_count < 2:
        return sentences("Waiting for someone to join.", room.is_host and "/bot adds a bot.")
    if room.ready_rivals < (1 if room.me else 2):
        return "Waiting for another player to be ready."
    return f"Waiting for {room.player(room.snapshot['host']).get('nickname')} to start."


def _partys_next_step(room: Room, start: str) -> str:
    what = "another match" if room.match["over"] else "the next round" if room.match["round"] else "the match"
    naming = room.snapshot.get("may_name") and "/name gives your own name."
    if (event := room.party.get("event")) and event["runs_itself"] and not event["over"]:
        step = (
            f"{what.capitalize()} starts by itself." if event["next_at"] else "Waiting for players to join."
        )
        return sentences(step, naming)
    if room.runs_rounds:
        standing_in = not room.is_host and "The host is away, so you run the rounds."
        step = f"{start} starts {what}." if room.can_start else "Waiting for players to join."
        return sentences(standing_in, step, naming)
    if room.party["host_away"]:
        return sentences("The host is away. Another player runs the rounds.", naming)
    return sentences(f"Waiting for the host to start {what}.", naming)


def cost_of_leaving(room: Room) -> str:
    """Where it throws away more than an open board."""
    if room.is_presenting:
        return "Leaving ends the party for everyone."
    return (
        "Leaving now gives up your points for this round." if room.running and room.status == "solved" else ""
    )
