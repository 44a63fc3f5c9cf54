"""One snapshot of a room, and what follows from it for this player."""

import math
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from urllib.parse import quote

from game.languages import LANGUAGES, OTHER, Language
from game.languages.writing import without_joiners
from game.rules.marks import Row
from game.terminal.online.site import Json

MOST_RIVALS = 5


class Room:
    """`languages` are the site's. One who only watches has no `you`, and an empty `me`."""

    def __init__(self, snapshot: Json, languages: Mapping[str, Json], get: Callable[[str], Json]) -> None:
        self.snapshot = snapshot
        self._get = get
        self._received = time.monotonic()
        self.options: Json = snapshot["options"]
        self.length: int = self.options["length"]
        self.language = _language(self.options, languages)
        self.phase: str = snapshot["phase"]
        self.round: int = snapshot["round"]
        self.you: int | None = snapshot["you"]
        self.players: list[Json] = snapshot["players"]
        self.me = self.player(self.you)
        self.rows = [Row(row["word"], row["marks"]) for row in snapshot["rows"]]
        self.scorecard: Json = snapshot["scorecard"] or {}
        # These three are empty in a custom room.
        self.party: Json = snapshot.get("party") or {}
        self.match: Json = snapshot.get("match") or {}
        self.claims: list[Json] = snapshot.get("claims") or []

    def player(self, player_id: int | None) -> Json:
        return _with_id(self.players, player_id)

    def result(self, player_id: int | None) -> Json:
        return _with_id(self.scorecard.get("results", []), player_id)

    def find(self, name: str) -> Json:
        """Asks the site, for a party's host."""
        return self._get(f"/api/rooms/{self.snapshot['code']}/players?name={quote(name, safe='')}")

    def tiles_of(self, typed: str) -> str:
        """A pack's word may be a phrase, and may be typed as it is written."""
        return self.language.fold(without_joiners(typed) if self.party.get("pack") else typed)

    @property
    def standing(self) -> Json:
        return _with_id(self.match.get("standings", []), self.you)

    @property
    def just_ahead(self) -> Json:
        """The nearest who stands higher."""
        place = self.standing.get("place", 1)
        return next((one for one in reversed(self.match.get("standings", [])) if one["place"] < place), {})

    @property
    def is_crowd(self) -> bool:
        """Then even the host is sent only a few players."""
        return "crowd" in self.snapshot

    @property
    def running(self) -> bool:
        return self.phase in ("starter", "playing")

    @property
    def has_board(self) -> bool:
        return bool(self.me.get("in_round"))

    @property
    def status(self) -> str:
        return str(self.me.get("status", ""))

    @property
    def board_is_open(self) -> bool:
        if self.phase == "starter":
            return self.has_board and self.snapshot["chooser"] == self.you
        return self.phase == "playing" and self.status == "playing"

    @property
    def seated(self) -> list[Json]:
        return [player for player in self.players if player["seated"]]

    @property
    def head_count(self) -> int:
        """A player of a large party isn't sent everyone."""
        return int(self.snapshot["counts"]["seated"]) if self.party else len(self.seated)

    @property
    def rivals(self) -> list[Json]:
        """In a crowd, a few of those who are still guessing."""
        rivals = [player for player in self.players if player["in_round"] and player["id"] != self.you]
        if len(rivals) > MOST_RIVALS:
            rivals = [rival for rival in rivals if rival["status"] == "playing"]
        return rivals[:MOST_RIVALS]

    @property
    def runs_rounds(self) -> bool:
        """As the host, or as a party's stand-in."""
        return self.you is not None and self.snapshot["host"] == self.you

    @property
    def is_host(self) -> bool:
        return self.runs_rounds and not self.party.get("host_away")

    @property
    def is_presenting(self) -> bool:
        return self.is_host and bool(self.party.get("presenting"))

    @property
    def is_knockout(self) -> bool:
        return self.match.get("format") == "knockout"

    @property
    def match_under_way(self) -> bool:
        return bool(self.match.get("round")) and not self.match["over"]

    @property
    def ready_rivals(self) -> int:
        return sum(one["ready"] and one["connected"] and one["id"] != self.you for one in self.seated)

    @property
    def can_start(self) -> bool:
        """Whether starting now would work."""
        if not self.snapshot["can_start"]:
            return False
        if not self.party:
            return self.ready_rivals > 0
        return self.head_count >= (2 if self.is_knockout and not self.match_under_way else 1)

    @property
    def can_get_ready(self) -> bool:
        racing = self.running and self.has_board
        return bool(self.me) and not self.party and not self.me["ready"] and not racing

    @property
    def can_end_round(self) -> bool:
        return self.running and (self.runs_rounds if self.party else self.seconds_to("can_end_at") == 0)

    def seconds_to(self, field: str) -> int | None:
        """By the site's clock, since this machine's may be wrong."""
        if not (moment := self.snapshot.get(field)):
            return None
        ahead = datetime.fromisoformat(moment) - datetime.fromisoformat(self.snapshot["now"])
        return max(0, math.ceil(ahead.total_seconds() - (time.monotonic() - self._received)))


def _with_id(lines: list[Json], player_id: int | None) -> Json:
    return next((line for line in lines if line["id"] == player_id), {})


def _language(options: Json, offered: Mapping[str, Json]) -> Language:
    """A site may have a language that this copy lacks. The site folds every guess anyway."""
    code = options["language"]
    language = LANGUAGES.get(code, OTHER)
    if language is OTHER and code in offered:
        facts = offered[code]
        language = replace(OTHER, english_name=facts["name"], keyboard=tuple(facts["keyboard"]))
    return replace(language, keyboard=tuple(options["keyboard"])) if options["keyboard"] else language
