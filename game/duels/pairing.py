"""Beginning a duel: gathers what the rules need, and stores what they choose."""

from collections import Counter
from random import SystemRandom

from django.db.models import Max
from django.utils import timezone

from accounts.models import Block, Player
from core.refusals import Code, Refusal
from core.zones import sites_midnight_before
from game.duels import deadlines, rules
from game.duels.models import UNDECIDED, Duel, PairingLock
from game.languages import Language
from game.play.models import Game, Result
from game.play.modes import mode_of
from game.play.services import begin
from game.words.dictionary import current_lexicon
from game.words.lists import WordList

_UNFIT = (WordList.SENSITIVE, WordList.BANNED)


def start_duel(player: Player, *, language: Language, length: int, key: str | None = None) -> Game:
    """The player's duel in play, whatever its language and length, or else a new one."""
    if player.is_guest:
        raise Refusal(Code.NOT_ALLOWED, "Duels are rated, so they need an account.")
    deadlines.apply_for(player)
    # So that a board whose time has just run out is there to be raced.
    deadlines.end_overdue_boards()
    game = Game(player=player, mode=Result.Mode.DUEL, language=language, length=length)

    def deal() -> None:
        PairingLock.objects.select_for_update().get_or_create(pk=1)
        duel = _join_or_open(game)
        game.answer, game.spelling, game.guesses = duel.answer, duel.spelling, [[duel.starter, 0.0]]

    return begin(game, deal, key=key and f"duel {key}")


def _join_or_open(game: Game) -> Duel:
    words, lexicon, rng = mode_of(game).words(game), current_lexicon(game.language), SystemRandom()
    seeker, now = _seeker(game), timezone.now()
    undecided = Duel.objects.filter(UNDECIDED, language=game.language, length=game.length)
    on_offer = undecided.filter(state=Duel.State.WAITING, waiting_since__gt=now - rules.LONGEST_WAIT)
    while True:
        waiting = [
            rules.Waiting(duel.pk, _setter_of(duel), duel.answer)
            for duel in on_offer.exclude(setter__is_active=False).order_by("waiting_since", "pk")
            if lexicon.list_of(duel.answer) not in _UNFIT and lexicon.list_of(duel.starter) not in _UNFIT
        ]
        in_use = set(undecided.values_list("answer", flat=True))
        chosen = rules.pair(seeker, waiting, words.answers(), in_use, rng)
        if isinstance(chosen, str):
            break
        # Only a lapse can take it away meanwhile, and then it isn't listed again.
        if on_offer.filter(pk=str(chosen.id)).update(
            state=Duel.State.RACING, chaser=game.player, chaser_game=game.pk, taken_at=now
        ):
            return Duel.objects.get(chaser_game=game.pk)
    if not (starters := words.starter_words(chosen)):
        raise Refusal(Code.UNAVAILABLE, "The site has no starter word of that length.")
    return Duel.objects.create(
        pk=game.pk,
        setter=game.player,
        language=game.language,
        length=game.length,
        answer=chosen,
        spelling=words.spelling(chosen),
        starter=rng.choice(starters),
    )


def _seeker(game: Game) -> rules.Seeker:
    player = game.player
    earlier = player.games.filter(mode=game.mode, language=game.language, length=game.length)
    words = earlier.values("answer").annotate(last=Max("started_at")).order_by("-last")
    todays = Duel.objects.of_player(player).filter(taken_at__gte=sites_midnight_before(timezone.now()))
    rivals = (_setter_of(duel) if duel.chaser_id == player.pk else duel.chaser_id for duel in todays)
    return rules.Seeker(
        player.pk,
        words=[row["answer"] for row in words],
        waiting=Duel.objects.filter(setter=player, state=Duel.State.WAITING).count(),
        meetings=Counter(filter(None, rivals)),
        avoided=Block.kept_from(player),
    )


def _setter_of(duel: Duel) -> int:
    """One who has been deleted is known by their rating, so that the limit on meetings still holds."""
    return duel.setter_id or -(duel.setter_rating or 0)
