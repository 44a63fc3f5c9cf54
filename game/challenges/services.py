"""Finding, playing and moderating challenges."""

import re

from django.db import transaction

from accounts.models import Player
from accounts.services import may_reach
from core.features import Feature
from core.refusals import Code, Refusal
from core.sentences import Plural
from game.challenges import sending
from game.challenges.models import Challenge
from game.play.models import Game, Result
from game.play.services import begin
from game.words.packs.playing import own_words

MOST_PLAYERS = 1000


def find_challenge(token: str, viewer: Player | None) -> Challenge:
    Feature.CHALLENGES.check_is_on()
    known = Challenge.objects.known_to(viewer)
    if re.fullmatch("[0-9a-f]+", token) and (challenge := known.filter(pk=token).first()):
        if viewer and not _reaches(challenge, viewer):
            raise Refusal(Code.NOT_ALLOWED, "With a card, you can play only challenges from your own class.")
        return challenge
    raise Refusal(Code.NOT_FOUND, "There is no such challenge. It may have been deleted or taken down.")


def _reaches(challenge: Challenge, viewer: Player) -> bool:
    """A pupil keeps one that they were sent or have begun, even if its sender has since left the class."""
    return (
        may_reach(challenge.sender, viewer)
        or attempt_of(challenge, viewer) is not None
        or challenge.deliveries.filter(recipient=viewer).exists()
    )


def challenge_of(game: Game) -> Challenge | None:
    """The challenge that a board answers, while its player may still know of it."""
    if game.challenge_id is None or not Feature.CHALLENGES.is_on:
        return None
    return Challenge.objects.known_to(game.player).filter(pk=game.challenge_id).first()


def attempt_of(challenge: Challenge, player: Player | None) -> Game | None:
    return challenge.attempts.filter(player=player).first() if player else None


def may_see_boards(challenge: Challenge, viewer: Player | None) -> bool:
    """The one test of who may learn the word, or anything of another's board."""
    attempt = attempt_of(challenge, viewer)
    return challenge.is_from(viewer) or (attempt is not None and not attempt.playing)


def check_has_room(challenge: Challenge) -> None:
    if challenge.attempts.count() >= MOST_PLAYERS:
        raise Refusal(
            Code.NOT_ALLOWED,
            Plural(
                "This challenge is full: {count:,} has played it.",
                "This challenge is full: {count:,} have played it.",
                count=MOST_PLAYERS,
            ),
        )


def play(player: Player, challenge: Challenge) -> Game:
    """The player's one attempt, new or not."""
    if challenge.is_from(player):
        raise Refusal(Code.NOT_ALLOWED, "This is your own challenge, so you know the word.")
    game = Game(player=player, mode=Result.Mode.CHALLENGE, challenge=challenge, language=challenge.language)
    words = own_words(challenge.language, {challenge.answer: challenge.clue}, challenge.any_letters)

    def deal() -> None:
        check_has_room(challenge)
        sending.note_taken_up(challenge, player)
        game.answer, game.clue, game.any_letters = challenge.answer, challenge.clue, challenge.any_letters
        game.spelling, game.keyboard = challenge.spelling, words.keyboard(game.answer)
        game.guesses = challenge.guesses[:1] if challenge.has_starter else []

    return begin(game, deal)


@transaction.atomic
def moderate(challenge: Challenge) -> None:
    """Stores a moderator's changes. The boards have their own copy of the clue, which follows."""
    challenge.save(update_fields=["clue", "taken_down"])
    challenge.attempts.update(clue="" if challenge.taken_down else challenge.clue)
    if challenge.taken_down:
        sending.withdraw_notices(challenge)
