"""What the end of a board does to its duel: it waits, is decided, or is void. The pace-setter is told."""

from django.urls import reverse
from django.utils import timezone

from accounts.models import Block, Notice, Player
from accounts.notices import services as notices
from core.sentences import Sentence
from game.duels import rules, signals
from game.duels.models import Duel
from game.play.models import Game, Result
from game.rules.finishes import DuelOutcome, Finish

_NEWS = {
    "won": Sentence("You won your duel against {sender}."),
    "lost": Sentence("You lost your duel against {sender}."),
    "drawn": Sentence("Your duel against {sender} is a draw."),
}
_NEWS_WITHOUT_NAME = {
    "won": Sentence("You won a duel."),
    "lost": Sentence("You lost a duel."),
    "drawn": Sentence("A duel of yours is a draw."),
}
VOID_BECAUSE: dict[str, Sentence] = {
    Duel.State.LAPSED: Sentence("Nobody raced your board within a week, so that duel is void."),
    Duel.State.INTERRUPTED: Sentence("The site was down during your duel, so it is void."),
}


def run_of(result: Result) -> rules.Run:
    return rules.Run(Finish(result.finish), result.seconds)


def outcome_of(own: Result, rivals: Result) -> DuelOutcome:
    return rules.judge(run_of(own), run_of(rivals))[0]


def board_ended(game: Game, result: Result) -> None:
    """Call this in the transaction that stores the result."""
    duel = Duel.objects.select_for_update().of_game(game.pk).get()
    if result.finish == Finish.VOID:
        make_void(duel, Duel.State.INTERRUPTED)
    elif game.pk == duel.pk:
        duel.state = Duel.State.WAITING
        duel.waiting_since = min(result.finished_at, game.started_at + rules.TIME_LIMIT)
        duel.save(update_fields=["state", "waiting_since"])
        signals.duel_waiting.send(None, duel=duel)
    else:
        _decide(duel, Result.objects.get(game_id=duel.pk), result, game.player)


def make_void(duel: Duel, state: Duel.State) -> None:
    """For both boards. One that a chaser has seen can't wait for another. Call this with the duel locked."""
    if duel.setter_id is None and duel.chaser_id is None:
        delete(duel)
        return
    duel.state, duel.ended_at = state, timezone.now()
    duel.save(update_fields=["state", "ended_at"])
    Game.objects.filter(pk=duel.pk).update(status=Game.Status.VOID)
    Result.objects.filter(game_id=duel.pk).update(finish=Finish.VOID, row=None, seconds=None)
    _tell_setter(duel, VOID_BECAUSE[state])


def delete(duel: Duel) -> None:
    """Once nobody is left who can look back on it."""
    duel.results.delete()
    duel.delete()


def _decide(duel: Duel, setters: Result, chasers: Result, chaser: Player) -> None:
    for own, rivals in ((setters, chasers), (chasers, setters)):
        own.place, own.rival_game = rules.place(run_of(own), run_of(rivals)), rivals.game_id
        own.save(update_fields=["place", "rival_game"])
    duel.state, duel.ended_at = Duel.State.DECIDED, chasers.finished_at
    duel.save(update_fields=["state", "ended_at"])
    signals.duel_decided.send(None, duel=duel)
    outcome = outcome_of(setters, chasers)
    # A notice is hidden if its sender is blocked, and ends with their account, which a leaver may delete.
    if chasers.finish == Finish.LEFT or Block.objects.filter(blocker=duel.setter_id, blocked=chaser).exists():
        _tell_setter(duel, _NEWS_WITHOUT_NAME[outcome])
    else:
        _tell_setter(duel, _NEWS[outcome], chaser)


def _tell_setter(duel: Duel, news: Sentence, sender: Player | None = None) -> None:
    if duel.setter_id:
        notices.send(
            [duel.setter_id],
            news,
            key=f"duel:{duel.pk}",
            path=reverse("game", args=[duel.pk]),
            button=Notice.Button.SEE,
            sender=sender,
            kind=Notice.Kind.DUELS,
        )
