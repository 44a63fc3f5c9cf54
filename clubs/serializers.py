"""What a member may see of a club."""

from collections.abc import Iterable
from datetime import date
from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from clubs import champions
from clubs.claims import waiting
from clubs.dailies import day_in
from clubs.meetings import next_meeting
from clubs.models import Club, Holder, Member, Table
from clubs.seasons import TableLine, closes_at, table_for
from core.shapes import Among, Day, Moment
from core.times import iso
from game.models import Result
from game.rules.shapes import RowJson, serialize_rows

_SEASONS_LISTED = 12


class ClubLineJson(TypedDict):
    id: int
    """The caller's own for their place, and its earliest player's for another."""
    nickname: str
    """The member's name in the club."""
    points: int
    place: int | None


class ClubBoardJson(TypedDict):
    id: int
    rows: list[RowJson]
    from_archive: bool
    by_token: bool
    """It then scores nothing, like an archive game."""


class ChampionJson(TypedDict):
    start: Day
    table: Annotated[str, Among(Table)]
    nickname: str
    points: int


class ClubClaimJson(TypedDict):
    id: str
    nickname: str


class ClubJson(TypedDict):
    """A club on one date, and in that date's season.

    While its tables are hidden, all but the owner get no tables or champions, and only themselves in `played`
    and `boards`.
    """

    id: str
    name: str
    invite: str | None
    """Null while the link is closed, and for a pupil."""
    link_open: bool
    shows_tables: bool
    owner: int | None
    language: str
    length: int
    season: Annotated[str, Among(Club.Season)]
    tz: str
    date: Day
    start: Day
    end: Day
    settles_at: Moment
    table: list[ClubLineJson]
    """Every member, best first."""
    party_table: list[ClubLineJson]
    played: list[int]
    """Who has finished that date's daily."""
    boards: list[ClubBoardJson] | None
    """Null until the caller has finished it too."""
    champions: list[ChampionJson]
    """Of the latest 12 seasons up to that date."""
    party: str | None
    """The open party's code."""
    next_meeting: Moment | None
    claims: NotRequired[list[ClubClaimJson]]
    """For the owner."""


def serialize_club(viewer: Holder, day: date) -> ClubJson:
    club = viewer.club
    members, season = club.places(), club.season_of(day)
    ranked = members if viewer.sees_tables else []
    that_day = day_in(viewer, members, day)
    boards = that_day.boards
    view: ClubJson = {
        "id": club.pk,
        "name": club.name,
        "invite": viewer.invite,
        "link_open": club.link_open,
        "shows_tables": club.shows_tables,
        "owner": next((member.id_for(viewer) for member in members if member.is_owner), None),
        "language": club.language.code,
        "length": club.length,
        "season": club.season,
        "tz": club.tz,
        "date": day.isoformat(),
        "start": season.first.isoformat(),
        "end": season.last.isoformat(),
        "settles_at": iso(closes_at(season.last)),
        "table": _table(viewer, table_for(club, ranked, Table.DAILY, season)),
        "party_table": _table(viewer, table_for(club, ranked, Table.PARTY, season)),
        "played": [member.id_for(viewer) for member in that_day.played],
        "boards": None if boards is None else [_board(viewer, *board) for board in boards],
        "champions": [
            {
                "start": won.season.first.isoformat(),
                "table": each.table,
                "nickname": str(each),
                "points": each.points,
            }
            for won in champions.honours(viewer, day, _SEASONS_LISTED)
            for each in (*won.daily, *won.party)
        ],
        "party": club.party_id if club.holders.in_party().exists() else None,
        "next_meeting": iso(next_meeting(club)),
    }
    if viewer.member.is_owner:
        view["claims"] = [{"id": claim.pk, "nickname": str(claim.member)} for claim in waiting.put_to(viewer)]
    return view


def _table(viewer: Holder, lines: Iterable[TableLine]) -> list[ClubLineJson]:
    return [
        {
            "id": one.member.id_for(viewer),
            "nickname": one.member.name,
            "points": one.points,
            "place": one.place,
        }
        for one in lines
    ]


def _board(viewer: Holder, member: Member, result: Result) -> ClubBoardJson:
    assert result.board
    rows = serialize_rows(result.board.rows)
    return {
        "id": member.id_for(viewer),
        "rows": rows,
        "from_archive": result.from_archive,
        "by_token": result.by_token,
    }
