"""Tells a player whether a result counted for the leaderboards, and if not, why."""

from uuid import UUID

from typing_extensions import TypedDict

from accounts import signing_up
from accounts.models import Player
from core.sentences import Plural, Sentence
from game.play import results
from game.play.models import Result
from game.play.modes import mode_of
from game.rules.finishes import Finish

_REASONS: dict[str, Sentence] = {
    Result.Unranked.BOT: Sentence("In your stats only: a bot played."),
    Result.Unranked.TOKEN: Sentence("In your stats only: it was played with a token."),
    Result.Unranked.OTHER_GUEST: Sentence("In your stats only: you began it before you signed in."),
    Result.Unranked.TOO_MANY_GAMES: Plural(
        "In your stats only: the boards take your first {count} game a day.",
        "In your stats only: the boards take your first {count} games a day.",
        count=results.RANKED_GAMES_A_DAY,
    ),
    Result.Unranked.TOO_MANY_CUSTOM: Plural(
        "In your stats only: the boards take your first {count} Custom round a day.",
        "In your stats only: the boards take your first {count} Custom rounds a day.",
        count=results.RANKED_CUSTOM_ROUNDS_A_DAY,
    ),
}


class Counted(TypedDict):
    ranked: bool
    """Whether it adds to the leaderboards. A guest's does once they sign up."""
    note: str
    """A sentence that says why."""


def counted_for(player: Player, game_id: str | UUID) -> Counted | None:
    """For a solo game, a daily or a round. None if the player has no result in it."""
    result = player.results.filter(game_id=game_id).first()
    return counted(result, player) if result else None


def counted(result: Result, player: Player) -> Counted:
    if why_not := _why_not(result, player):
        return {"ranked": False, "note": str(why_not)}
    notes = [_where(result, player)]
    if result.place and result.answer and not result.place_ranked:
        notes.append(_why_not_the_place(result))
    if not result.time_ranked and result.row != 1:
        # Translators: Follows “Counts for the leaderboards.”
        notes.append(Sentence("Your time doesn't: it was too short, or the site's clock jumped."))
    return {"ranked": True, "note": " ".join(map(str, notes))}


def _why_not_the_place(result: Result) -> Sentence:
    stayed = Result.objects.filter(game_id=result.game_id).exclude(finish=Finish.LEFT)
    if stayed.filter(unranked_because=Result.Unranked.TOKEN).exists():
        # Translators: Follows “Counts for the leaderboards.”
        return Sentence("Your place doesn't: rivals who play with a token don't count.")
    # Translators: Follows “Counts for the leaderboards.”
    return Sentence("Your place doesn't: no rival with an account stayed.")


def _where(result: Result, player: Player) -> Sentence:
    """The leaderboard's page opens in the player's own language, so any other is named."""
    if player.is_guest and not signing_up.is_open():
        return Sentence("In your stats only: the leaderboards are for accounts.")
    if player.expects(result.language):
        if player.is_guest:
            return Sentence("Counts for the leaderboards once you sign up.")
        return Sentence("Counts for the leaderboards.")
    language = result.language.label
    if player.is_guest:
        return Sentence("Counts for the {language} leaderboards once you sign up.", language=language)
    return Sentence("Counts for the {language} leaderboards.", language=language)


def _why_not(result: Result, player: Player) -> Sentence | None:
    if result.finish == Finish.VOID:
        return Sentence("Void: it counts for nothing.")
    if result.practice:
        return mode_of(result).note_on_practice(result)
    if result.finish == Finish.LEFT and result.board and result.board.solved:
        return Sentence("You solved it, but leaving gave up the win and its points. It counts as a loss.")
    if result.finish != Finish.SOLVED:
        return mode_of(result).note_on_loss(result)
    if note := mode_of(result).note_on_win(result):
        return note
    if result.struck or player.off_boards:
        return Sentence("In your stats only: staff have taken it off the leaderboards.")
    if result.ranked:
        return None
    if result.relaxed:
        return Sentence("In your stats only: the room was relaxed.")
    return _REASONS.get(result.unranked_because, Sentence("In your stats only: this game was unranked."))
