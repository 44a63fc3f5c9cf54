"""Making a challenge from a word, or from one's own finished board."""

from typing import Any
from uuid import UUID

from django.db import transaction

from accounts.models import Player
from accounts.moderation import tidy
from accounts.services import lock_player
from core.limits import Limit
from core.refusals import Code, Refusal
from core.sentences import Plural, Sentence
from game.challenges import sending
from game.challenges.models import Challenge
from game.play import modes
from game.play.models import Result
from game.play.modes import mode_of
from game.play.services import find_game
from game.rules.finishes import Finish
from game.words.files import Reason
from game.words.files.cells import spelling
from game.words.offered import offered_languages
from game.words.packs.contents import LONGEST_CLUE
from game.words.packs.judging import PACK_LENGTHS, Choice, Judge

CHALLENGES_PER_PLAYER = Limit("new-challenges", 120, 3600, "Too many new challenges.")
CHALLENGES_PER_ADDRESS = Limit("challenges-by-address", 5000, 3600, "Too many challenges from this address.")

LETTERS = {"fewest": min(PACK_LENGTHS), "count": max(PACK_LENGTHS)}

_BOARDS_OFFERED = 3


def vet_word(typed: str, judge: Judge) -> str:
    """Its tiles."""
    tiles = judge.tiles(typed)
    if tiles in (Reason.NO_WORD, Reason.TOO_SHORT, Reason.TOO_LONG, Reason.NOT_LETTERS):
        raise Refusal(
            Code.INVALID,
            Plural(
                "A challenge needs a word or a phrase of {fewest} to {count} letter.",
                "A challenge needs a word or a phrase of {fewest} to {count} letters.",
                **LETTERS,
            ),
        )
    if isinstance(tiles, Reason):
        # Translators: {why} is a reason, such as “letters of two alphabets”.
        raise Refusal(Code.INVALID, "That word can't be played: {why}.", why=judge.wanted.explain(tiles))
    if language := judge.offended(tiles):
        if len(offered_languages()) == 1:
            raise Refusal(Code.INVALID, "That word could offend. Choose another.")
        raise Refusal(
            Code.INVALID,
            "That word could offend in {language}. Choose another word, or the language that it is in.",
            language=language.label,
        )
    return tiles


def vet_clue(typed: str, judge: Judge) -> str:
    clue = tidy(typed)
    if len(clue) > LONGEST_CLUE:
        raise Refusal(
            Code.INVALID,
            Plural(
                "The clue has {count} character, and the limit is {most}.",
                "The clue has {count} characters, and the limit is {most}.",
                count=len(clue),
                most=LONGEST_CLUE,
            ),
        )
    if judge.holds_slur(clue):
        raise Refusal(Code.INVALID, "That clue could offend. Write another.")
    return clue


def from_word(
    sender: Player,
    *,
    address: str,
    word: str,
    choice: Choice,
    clue: str = "",
    any_letters: bool = False,
    key: str | None = None,
    to: int | None = None,
) -> Challenge:
    """The same word, clue and `key` again give the same challenge."""
    judge = choice.judge([word])
    fields = {
        "language": judge.language,
        "answer": vet_word(word, judge),
        "spelling": spelling(word),
        "clue": vet_clue(clue, judge),
        "any_letters": any_letters,
        "key": key or "",
    }
    return _make(sender, fields, same_as=fields if key else None, address=address, to=to)


def from_board(sender: Player, game_id: str | UUID, *, address: str, to: int | None = None) -> Challenge:
    """A board has one challenge, so that everyone who is sent it is in one table."""
    result = _result_of(sender, game_id)
    if obstacle := why_not_from(result):
        raise Refusal(Code.NOT_ALLOWED, obstacle)
    fields = {
        "source_id": result.game_id,
        "language": result.language,
        "answer": result.answer,
        "spelling": result.spelling,
        "guesses": result.guesses,
        "has_starter": mode_of(result).race,
    }
    return _make(sender, fields, same_as={"source_id": result.game_id}, address=address, to=to)


def latest_boards(player: Player) -> list[Result]:
    """A few that can be made a challenge."""
    latest = player.results.filter(mode__in=modes.names(no_challenge=None)).order_by("-finished_at")[
        : 4 * _BOARDS_OFFERED
    ]
    return [result for result in latest if not why_not_from(result)][:_BOARDS_OFFERED]


def why_not_from(result: Result) -> Sentence | None:
    if obstacle := mode_of(result).no_challenge:
        return obstacle
    if not result.answer:
        return Sentence("That round is still being played. Wait for its end.")
    if result.awaits_rival:
        return Sentence("That word is in a duel of yours. You can send it once the duel is decided.")
    if result.round_number is not None and result.guesses and result.guesses[0][0] == result.answer:
        return Sentence("The starter word was the answer, so there is nothing to beat.")
    if result.finish == Finish.VOID or not result.guesses:
        return Sentence("That board wasn't played, so there is nothing to beat.")
    return None


def _result_of(player: Player, game_id: str | UUID) -> Result:
    try:
        return player.results.get(game_id=UUID(str(game_id)))
    except (ValueError, Result.DoesNotExist):
        game = find_game(player, game_id)
    if game.playing:
        raise Refusal(Code.NOT_ALLOWED, "Finish that game first.")
    raise Refusal(Code.NOT_ALLOWED, "That game wasn't played.")


@transaction.atomic
def _make(
    sender: Player, fields: dict[str, Any], *, same_as: dict[str, Any] | None, address: str, to: int | None
) -> Challenge:
    lock_player(sender)
    if secret := modes.why_secret(sender, fields["answer"]):
        raise Refusal(Code.NOT_ALLOWED, secret)
    challenge = sender.challenges.filter(**same_as).order_by("created_at").first() if same_as else None
    if challenge is None:
        CHALLENGES_PER_ADDRESS.spend(address)
        CHALLENGES_PER_PLAYER.spend(sender.pk)
        challenge = sender.challenges.create(**fields)
    elif challenge.taken_down:
        raise Refusal(Code.NOT_ALLOWED, "A moderator has taken that challenge down.")
    if to is not None:
        sending.send(challenge, to)
    return challenge
