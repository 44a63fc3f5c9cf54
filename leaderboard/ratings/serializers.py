"""What the API tells of ratings. Every field is named here."""

from uuid import UUID

from typing_extensions import TypedDict

from accounts.models import Player
from accounts.profiles import visible_ids
from core.features import Feature
from core.refusals import Code, Refusal
from core.sentences import Plural, Sentence
from game.duels import deadlines
from game.models import Duel, Result
from game.play import modes
from game.rules.finishes import Finish
from leaderboard.ratings.models import LoggedBoard, LoggedRound, Rating
from leaderboard.ratings.profiles import HeadToHead, head_to_heads, rating_of
from leaderboard.ratings.rules import MEETINGS_A_DAY, ROUNDS_TO_SETTLE

Verdict = LoggedBoard.Verdict

# Each fits on one line of a scorecard, on the narrowest phone.
_NOTES: dict[str, Sentence] = {
    Verdict.STRUCK: Sentence("Unrated: struck by staff"),
    Verdict.NO_RIVAL: Sentence("Unrated: no rival was rated"),
    Verdict.MET_TOO_OFTEN: Plural(
        "Unrated: you've met {count} time today",
        "Unrated: you've met {count} times today",
        count=MEETINGS_A_DAY,
    ),
}


class RatingJson(TypedDict):
    value: int
    provisional: bool
    rounds: int


class HeadToHeadJson(TypedDict):
    """The caller's record against a player."""

    won: int
    lost: int
    drawn: int


class ProfileJson(TypedDict):
    id: int
    nickname: str
    bot: bool
    rating: RatingJson | None
    """Null without a rated round, and on a site that has no ratings."""
    head_to_head: HeadToHeadJson


class RivalJson(TypedDict):
    id: int
    has_profile: bool
    head_to_head: HeadToHeadJson


class RatingChangeJson(TypedDict):
    id: int
    change: int
    value: int | None
    """The rating after the round. Null if the caller may not see that profile."""
    provisional: bool


class RatingChangesJson(TypedDict):
    waiting: bool
    """While it is true, ask again."""
    note: str | None
    """Why the caller's board is unrated."""
    changes: list[RatingChangeJson]


def serialize_rating(rating: Rating | None) -> RatingJson | None:
    if rating is None:
        return None
    return {"value": rating.value, "provisional": rating.provisional, "rounds": rating.rounds}


def serialize_profile(player: Player, viewer: Player | None) -> ProfileJson:
    return {
        "id": player.pk,
        "nickname": player.nickname,
        "bot": player.is_bot,
        "rating": serialize_rating(rating_of(player)) if Feature.RATINGS.is_on else None,
        "head_to_head": _serialize_record(head_to_heads(viewer, [player.pk])[player.pk]),
    }


def serialize_rivals(round_id: UUID, viewer: Player) -> list[RivalJson]:
    _, results = _results_of(round_id, viewer)
    ids = [result.player_id for result in results if result.player_id and result.player_id != viewer.pk]
    records, visible = head_to_heads(viewer, ids), visible_ids(viewer, ids)
    return [
        {"id": each, "has_profile": each in visible, "head_to_head": _serialize_record(records[each])}
        for each in ids
    ]


def serialize_changes(round_id: UUID, viewer: Player) -> RatingChangesJson:
    own, results = _results_of(round_id, viewer)
    players = {result.pk: result.player_id for result in results if result.player_id}
    boards = {board.result_id: board for board in LoggedBoard.objects.filter(round__in=own.race_ids)}
    visible, note = visible_ids(viewer, players.values()), _note(own, results, boards, viewer)
    return {
        "waiting": any(board.verdict == Verdict.WAITING for board in boards.values()),
        "note": str(note) if note else None,
        "changes": [
            {
                "id": players[result_id],
                "change": board.change or 0,
                "value": board.skill.value if players[result_id] in {viewer.pk, *visible} else None,
                "provisional": board.skill.rounds < ROUNDS_TO_SETTLE,
            }
            for result_id, board in boards.items()
            if board.verdict == Verdict.RATED and result_id in players
        ],
    }


def _serialize_record(record: HeadToHead) -> HeadToHeadJson:
    return {"won": record.won, "lost": record.lost, "drawn": record.drawn}


def _results_of(round_id: UUID, viewer: Player) -> tuple[Result, list[Result]]:
    """The viewer's own, and everyone's."""
    deadlines.apply_to_duels(Duel.objects.of_player(viewer).of_game(round_id))
    own = viewer.results.filter(game_id=round_id, mode__in=modes.names(race=True)).first()
    if own and own.answer and not own.awaits_rival:
        return own, list(Result.objects.filter(game_id__in=own.race_ids).order_by("pk"))
    raise Refusal(Code.NOT_FOUND, "You have no board in such a round or duel, or it hasn't ended.")


def _note(
    own: Result, results: list[Result], boards: dict[int, LoggedBoard], viewer: Player
) -> Sentence | None:
    """Why the viewer's board is unrated, if it is."""
    if own.pk in boards:
        return _NOTES.get(boards[own.pk].verdict)
    if not modes.mode_of(own).people_only:
        return Sentence("Only VS rounds are rated")
    if viewer.is_guest:
        return Sentence("Sign up to get a rating")
    if any(result.bot_name for result in results):
        return Sentence("Unrated: a bot played")
    if own.finish == Finish.VOID:
        return Sentence("Unrated: your board is void")
    # Under the earlier rules, the accounts in a guest's round were rated among themselves.
    if boards or own.unranked_because == Result.Unranked.OTHER_GUEST:
        return Sentence("Unrated: you were a guest")
    if LoggedRound.objects.filter(pk=own.game_id, had_guest=True).exists():
        return Sentence("Unrated: a guest played")
    return _NOTES[Verdict.NO_RIVAL]
