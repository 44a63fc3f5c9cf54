"""What a member may see of a club."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from clubs import champions
from clubs.claims import waiting
from clubs.dailies import day_in
from clubs.meetings import next_meeting
from clubs.models import Holder, Member, Table
from clubs.seasons import TableLine, closes_at, table_for
from core.times import iso
from game.models import Result

_SEASONS_LISTED = 12


def serialize_club(viewer: Holder, day: date) -> dict[str, Any]:
    club = viewer.club
    members, season = club.places(), club.season_of(day)
    ranked = members if viewer.sees_tables else []
    that_day = day_in(viewer, members, day)
    claims = [{"id": claim.pk, "nickname": str(claim.member)} for claim in waiting.put_to(viewer)]
    return {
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
        "boards": that_day.boards and [_board(viewer, *board) for board in that_day.boards],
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
        **({"claims": claims} if viewer.member.is_owner else {}),
    }


def _table(viewer: Holder, lines: Iterable[TableLine]) -> list[dict[str, Any]]:
    return [
        {
            "id": one.member.id_for(viewer),
            "nickname": one.member.name,
            "points": one.points,
            "place": one.place,
        }
        for one in lines
    ]


def _board(viewer: Holder, member: Member, result: Result) -> dict[str, Any]:
    assert result.board
    rows = [row._asdict() for row in result.board.rows]
    return {"id": member.id_for(viewer), "rows": rows, "from_archive": result.from_archive}
