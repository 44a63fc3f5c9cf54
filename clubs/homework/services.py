"""Setting, changing, playing and deleting homework. It locks the player, then the club, then a board."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from random import SystemRandom

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import Notice, Player
from accounts.notices import services as notices
from accounts.services import lock_player
from clubs import access, news
from clubs.homework import attempts
from clubs.homework.models import Attempt, Homework
from clubs.homework.progress import practice_of, progress_of, still_to_practise
from clubs.models import Holder
from core.limits import Limit
from core.pacing import delete_gradually
from core.refusals import Code, Refusal
from core.sentences import Plural, Sentence
from game.models import Game, Pack, Result
from game.packs import services as packs
from game.play.services import begin, fresh_answer
from game.words.clues import blanked
from game.words.dictionary import current_lexicon
from game.words.packs.contents import MOST_WORDS

MOST_HOMEWORK = 300
SET_PER_PLAYER = Limit("homework-set", 400, 3600, "Too much homework set.")


def find_in(viewer: Holder, homework_id: str) -> Homework:
    """In the viewer's club."""
    homework = viewer.club.homework.filter(pk=homework_id).first() if access.is_token(homework_id) else None
    if homework is None:
        raise _no_such_homework()
    return homework


def find(player: Player, homework_id: str) -> tuple[Holder, Homework]:
    """To anyone but a member of its club, it doesn't exist."""
    own = Homework.objects.filter(club__holders__player=player, club__taken_down=False)
    homework = own.filter(pk=homework_id).first() if access.is_token(homework_id) else None
    if homework is None:
        raise _no_such_homework()
    viewer = access.find_holder(player, homework.club_id)
    homework.club = viewer.club
    return viewer, homework


def set_homework(
    player: Player, club_id: str, pack_id: str, due: date, *, shows_list: bool = False, key: str | None = None
) -> Homework:
    """The same `key` again gives the same homework."""
    key = key and hashlib.sha256(f"{player.pk} {key}".encode()).hexdigest()
    with access.acting(player, club_id, as_owner=True) as owner:
        club = owner.club
        if key and (made := club.homework.filter(key=key).first()):
            return made
        pack = packs.find_pack(pack_id, None)
        if not pack.can_be_set_by(player):
            raise Refusal(Code.NOT_ALLOWED, "Only your own packs and the site's can be set as homework.")
        if club.homework.count() >= MOST_HOMEWORK:
            raise Refusal(
                Code.NOT_ALLOWED,
                Plural(
                    "A club can keep {count} piece of homework. Delete an old one first.",
                    "A club can keep {count} pieces of homework. Delete an old one first.",
                    count=MOST_HOMEWORK,
                ),
            )
        SET_PER_PLAYER.spend(player.pk)
        homework = club.homework.create(
            key=key or "",
            name=pack.title,
            name_holds_word=_names_a_word(pack),
            language=pack.language,
            words=pack.words,
            count=pack.count,
            any_letters=pack.any_letters,
            shows_list=shows_list,
            due=due,
        )
        notices.send(
            club.holders.exclude(member=owner.member_id).values_list("player", flat=True),
            Sentence("“{club}” has new homework.", club=club.name),
            key=news.key(club, "homework"),
            path=homework.get_absolute_url(),
            kind=Notice.Kind.HOMEWORK,
        )
        return homework


def change(
    player: Player, homework_id: str, *, due: date | None = None, shows_list: bool | None = None
) -> None:
    """What is late is worked out when it is read, so a later date clears the marks."""
    with _acting(player, homework_id) as (viewer, homework):
        access.check_owner(viewer)
        homework.due = due or homework.due
        homework.shows_list = homework.shows_list if shows_list is None else shows_list
        homework.save(update_fields=["due", "shows_list"])


def delete(player: Player, homework_id: str) -> None:
    """Boards stay in their players' own histories, and an open one can be finished."""
    with _acting(player, homework_id) as (viewer, homework):
        access.check_owner(viewer)
        _withdraw_notice(homework)
        homework.delete()


def delete_expired() -> None:
    expired = Homework.objects.expired()
    delete_gradually(Attempt.objects.filter(homework__in=expired))
    delete_gradually(expired.only("pk"))


def play(player: Player, homework_id: str, key: str | None = None) -> Game:
    """The place's open board, which becomes this player's, or else one on a word that it hasn't had."""
    with _acting(player, homework_id) as (viewer, homework):
        own = viewer.member.attempts.filter(homework=homework)
        _withdraw_notice(homework, player__in=viewer.member.player_ids)
        if key and (repeated := player.games.filter(pk__in=own.filter(key=key).values("game")).first()):
            return repeated
        if game := _take_open_board(player, own):
            return game
        # Its board was lost to another on the same word, in a merge.
        own.filter(finished_at=None).delete()
        unplayed = set(range(homework.count)) - set(own.values_list("position", flat=True))
        if not unplayed:
            raise Refusal(Code.STALE, "You have played every word of this homework.")
        # The teacher's order, unless a look at the list would say which word comes next.
        position = SystemRandom().choice(sorted(unplayed)) if homework.shows_list else min(unplayed)
        game = Game(player=player, mode=Result.Mode.HOMEWORK, language=homework.language)
        word = homework.pack.entries[position].word
        begin(game, lambda: packs.deal(game, homework.pack, word), resume=False)
        viewer.member.attempts.create(homework=homework, position=position, game=game, key=key or "")
        return game


def practise(player: Player, homework_id: str, key: str | None = None) -> Game:
    """A board on a word that the place missed. Those that the player has since solved come last."""
    viewer, homework = find(player, homework_id)
    progress = progress_of(viewer.member, homework)
    if not progress.ended:
        raise Refusal(Code.NOT_ALLOWED, "Finish the homework first. Then you can practise.")
    words = still_to_practise(player, progress) or [entry.word for entry in progress.missed()]
    if not words:
        raise Refusal(Code.STALE, "You solved every word, so there is nothing to practise.")
    game = Game(player=player, mode=Result.Mode.PRACTICE, pack_id=homework.pk, language=homework.language)

    def deal() -> None:
        packs.deal(game, homework.pack, fresh_answer(words, practice_of(player, homework), MOST_WORDS))

    return begin(game, deal, key=key and f"{homework.pk} {key}")


@contextmanager
def _acting(player: Player, homework_id: str) -> Iterator[tuple[Holder, Homework]]:
    _, homework = find(player, homework_id)
    # Before the locks, since on SQLite a language's first reading would hold up everyone's guesses.
    current_lexicon(homework.language)
    with transaction.atomic():
        lock_player(player)
        with access.acting(player, homework.club_id) as viewer:
            yield viewer, find_in(viewer, homework_id)


def _take_open_board(player: Player, own: QuerySet[Attempt]) -> Game | None:
    begun = attempts.open_boards().filter(pk__in=own.filter(finished_at=None).values("game"))
    # Two places that became one may have had one each. Locked, so that none is finished meanwhile.
    game = next(iter(begun.select_for_update().order_by("started_at")), None)
    if game and game.player_id != player.pk:
        game.player = player
        game.save(update_fields=["player"])
    return game


def _names_a_word(pack: Pack) -> bool:
    title = pack.title
    return any(blanked(title, word, pack.language) != title for word in pack.clues)


def _withdraw_notice(homework: Homework, **fields: object) -> None:
    notices.withdraw(key=news.key(homework.club, "homework"), path=homework.get_absolute_url(), **fields)


def _no_such_homework() -> Refusal:
    return Refusal(Code.NOT_FOUND, "There is no such homework. It may have been deleted.")
