"""What a party's host is told of a match: how each player did on each word."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Annotated, Any, NotRequired
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext, pgettext
from typing_extensions import TypedDict

from accounts.models import Player
from accounts.player_data import OwnClub, features
from accounts.tokens.labels import labelled
from core.refusals import Code, Refusal
from core.shapes import Among, Moment
from core.spreadsheets import csv_text
from core.times import iso
from game.models import Match, PlayedRound
from game.rules.finishes import TRIED, Finish
from rooms import store
from rooms.codes import tidy_code
from rooms.models import MovedBoard, Placing
from rooms.parties import lines
from rooms.parties.labels import WHY_OUT
from rooms.rules.state import PartyFormat, WhyOut
from rooms.shapes import TeamJson

_BOARDS_COLUMNS = ("finish", "helped", "row", "seconds", "guesses", "row_points", "place_points")


class ReportBoardJson(TypedDict):
    finish: Annotated[str, Among(Finish)]
    helped: bool
    row: int | None
    seconds: float | None
    guesses: int
    points: int


class ReportPlayerJson(TypedDict):
    id: int
    nickname: str
    points: int
    place: int | None
    team: int | None
    out: bool
    out_in: int | None
    out_because: Annotated[str, Among(WhyOut)] | None
    helped: bool
    solved: int
    tried: int
    struggled: bool
    """They solved fewer than half of those that they tried."""
    boards: list[ReportBoardJson | None]
    """One for each answer."""


class ReportWordJson(TypedDict):
    answer: str
    spelling: str
    language: str
    tried: int
    solved: int
    mean_row: float | None


class ReportJson(TypedDict):
    """Until a round has finished, the lists are empty and the other fields are missing."""

    code: NotRequired[str]
    format: NotRequired[Annotated[str, Among(PartyFormat)]]
    played_at: NotRequired[Moment]
    answers: list[str]
    words: list[ReportWordJson]
    players: list[ReportPlayerJson]
    """Best first."""
    teams: list[TeamJson]


def clubs_of(player: Player) -> dict[str, OwnClub]:
    return {club_id: club for feature in features() for club_id, club in feature.clubs_of(player).items()}


def matches_hosted(player: Player | None, typed_code: str) -> list[Match]:
    """Newest first. It refuses anyone who isn't or wasn't that party's host, unless they own its club."""
    if player is None:
        raise Refusal(
            Code.NOT_FOUND, "Results are for a party's host. Sign in, or use the browser you hosted from."
        )
    code = tidy_code(typed_code)
    owned = [club_id for club_id, club in clubs_of(player).items() if club.owned]
    readable = Q(pk__in=player.hosted_matches.values("pk")) | Q(club_id__in=owned)
    matches = list(Match.objects.filter(readable, room_code=code).order_by("-played_at"))
    if matches:
        return matches
    room = stored.room if (stored := store.read(code)) else None
    if room and room.party and room.is_host(player.pk):
        return []
    if (room and room.seat(player.pk)) or player.placings.filter(match__room_code=code).exists():
        raise Refusal(Code.NOT_ALLOWED, "Only a party's host can see its results.")
    raise Refusal(Code.NOT_FOUND, "You have hosted no party with that code, or its results have expired.")


def find_match(player: Player, typed_code: str, match_id: UUID | None = None) -> Match | None:
    """By default the latest, which is None until it has a finished round."""
    matches = matches_hosted(player, typed_code)
    if match_id:
        if match := next((one for one in matches if one.pk == match_id), None):
            return match
        raise Refusal(Code.NOT_FOUND, "This party has no such match.")
    room = store.room_of(player.pk)
    if room and room.code == tidy_code(typed_code) and room.match_id and room.is_host(player.pk):
        return next((one for one in matches if str(one.pk) == room.match_id), None)
    return next(iter(matches), None)


def delete_results(match: Match) -> None:
    """Each board stays in its player's own history."""
    match.placings.all().delete()
    match.hosts.clear()
    MovedBoard.objects.filter(result__game_id__in=match.rounds.values("pk")).delete()
    Match.objects.filter(pk=match.pk).update(club_id="")


def report(match: Match | None) -> ReportJson:
    if match is None:
        return {"answers": [], "words": [], "players": [], "teams": []}
    return reports([match])[0]


def reports(matches: Sequence[Match]) -> list[ReportJson]:
    """In three queries, however many there are."""
    rounds, placings = defaultdict[UUID, list[PlayedRound]](list), defaultdict[UUID, list[Placing]](list)
    played = PlayedRound.objects.filter(match__in=matches)
    for one in played.order_by("number"):
        rounds[one.match_id].append(one)
    for placing in Placing.objects.filter(match__in=matches).select_related("player"):
        placings[placing.match_id].append(placing)
    # As plain values, since a match can have 20,000.
    results = lines.boards_in(played.values("pk")).values("line", "game_id", *_BOARDS_COLUMNS).iterator()
    boards = {(result["line"], result["game_id"]): _board(result) for result in results}
    return [_report(match, rounds[match.pk], placings[match.pk], boards) for match in matches]


def _report(
    match: Match,
    rounds: list[PlayedRound],
    placings: list[Placing],
    boards: dict[tuple[int, UUID], ReportBoardJson],
) -> ReportJson:
    players = [
        _player(placing, [boards.get((placing.player_id, one.pk)) for one in rounds]) for placing in placings
    ]
    return {
        "code": match.room_code,
        "format": match.format,
        "played_at": iso(match.played_at),
        "answers": [one.answer for one in rounds],
        "words": [_word(one, [player["boards"][at] for player in players]) for at, one in enumerate(rounds)],
        "players": players,
        "teams": [
            {"team": team, "points": round(points, 2), "place": place} for place, team, points in match.teams
        ],
    }


def as_csv(found: ReportJson) -> str:
    """A line for each player."""
    rows: list[Sequence[object]] = [_headings(found)]
    for player in found["players"]:
        figures = [player["place"], player["points"], player["team"], player["solved"], player["tried"]]
        cells = [cell for board in player["boards"] for cell in _cells(board)]
        cells += _cells_of_format(found, player)
        helped = gettext("yes") if player["helped"] else ""
        rows.append([player["nickname"], *figures, helped, *cells])
    return csv_text(rows)


def _headings(found: ReportJson) -> list[str]:
    headings = [
        pgettext("a player's", "Name"),
        pgettext("in a ranking", "Place"),
        gettext("Points"),
        gettext("Team"),
        pgettext("over a count of words", "Solved"),
        pgettext("over a count of words", "Tried"),
        gettext("Helping hand"),
    ]
    # Translators: columns of a spreadsheet: on which row this word was solved, and in how many seconds.
    figures = gettext("{word} (row)"), gettext("{word} (seconds)")
    headings += [one.format(word=word["spelling"]) for word in found["words"] for one in figures]
    # Last, so that a word's columns are in the same place in every format.
    if found.get("format") == "teams":
        headings += [gettext("Team points"), gettext("Team place")]
    elif found.get("format") == "knockout":
        headings += [
            pgettext("over a round's number", "Out in round"),
            pgettext("over the reason for being out of a knockout", "Out because"),
        ]
    return headings


def _board(result: dict[str, Any]) -> ReportBoardJson:
    return {
        "finish": result["finish"],
        "helped": result["helped"],
        "row": result["row"],
        "seconds": result["seconds"],
        "guesses": len(result["guesses"]),
        "points": result["row_points"] + result["place_points"],
    }


def _tried(boards: Sequence[ReportBoardJson | None]) -> list[ReportBoardJson]:
    return [board for board in boards if board and board["finish"] in TRIED]


def _player(placing: Placing, boards: list[ReportBoardJson | None]) -> ReportPlayerJson:
    tried = _tried(boards)
    solved = sum(bool(board["row"]) for board in tried)
    return {
        "id": placing.player_id,
        "nickname": labelled(placing.name, placing.player.is_bot),
        "points": placing.points,
        "place": placing.place,
        "team": placing.team,
        "out": placing.out,
        "out_in": placing.out_in,
        "out_because": placing.out_because or None,
        "helped": any(board and board["helped"] for board in boards),
        "solved": solved,
        "tried": len(tried),
        "struggled": 2 * solved < len(tried),
        "boards": boards,
    }


def _word(played: PlayedRound, boards: Sequence[ReportBoardJson | None]) -> ReportWordJson:
    tried = _tried(boards)
    rows = [board["row"] for board in tried if board["row"]]
    mean_row = round(fmean(rows), 1) if rows else None
    return {
        "answer": played.answer,
        "spelling": played.spelled,
        "language": played.language.code,
        "tried": len(tried),
        "solved": len(rows),
        "mean_row": mean_row,
    }


def _cells_of_format(found: ReportJson, player: ReportPlayerJson) -> tuple[object, ...]:
    if found["format"] == "knockout":
        return player["out_in"], str(WHY_OUT.get(player["out_because"] or "", ""))
    team = next((one for one in found["teams"] if one["team"] == player["team"]), None)
    if team is None:
        return ()
    return team["points"] if team["points"] % 1 else int(team["points"]), team["place"]


def _cells(board: ReportBoardJson | None) -> tuple[object, object]:
    if not board or board["finish"] not in TRIED:
        return "", ""
    return (board["row"], round(board["seconds"] or 0, 1)) if board["row"] else ("X", "")
