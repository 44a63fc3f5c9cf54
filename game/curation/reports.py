"""Players' reports of words, and what curators decide about them."""

import re
from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from accounts import players
from accounts.models import Player
from core.limits import Limit
from core.refusals import Code, Refusal
from game.curation import edits
from game.curation.plans import Order
from game.models import ReportedWord, Word
from game.rules.board import LENGTHS, tidy
from game.words.dictionary import current_lexicon, words_changed
from game.words.lists import WordList

Kind = ReportedWord.Kind
Status = ReportedWord.Status

REPORTS_PER_PLAYER = Limit("reports", 30, 3600)
REPORTS_PER_ADDRESS = Limit("reports from this address", 300, 3600)

# Where a word must be for a complaint to have a point. Nobody is asked to allow a slur.
_GROUNDS: dict[str, Collection[str | None]] = {
    Kind.MISSING: (None, WordList.REMOVED),
    Kind.BAD_ANSWER: (WordList.NORMAL, WordList.ADVANCED),
}


def report(player: Player, *, word: str, kind: Kind, address: str) -> None:
    """A report without grounds is dropped in silence, since a refusal would tell which list a word is on."""
    word = tidy(word)
    if len(word) not in LENGTHS or not re.fullmatch("[a-z]+", word):
        raise Refusal(Code.INVALID, f"word: a word has {min(LENGTHS)} to {max(LENGTHS)} letters, A to Z.")
    REPORTS_PER_PLAYER.spend(player.pk)
    REPORTS_PER_ADDRESS.spend(address)
    if current_lexicon().list_of(word) not in _GROUNDS[kind]:
        return
    with transaction.atomic():
        players.lock(player)
        line, _ = ReportedWord.objects.select_for_update().get_or_create(word=word, kind=kind)
        if line.reports.get_or_create(player=player)[1]:
            line.count += 1
            line.last_at = timezone.now()
            # A dismissed word returns to the queue only once twice as many players have reported it.
            if line.status == Status.ACCEPTED or line.count >= 2 * line.count_when_dismissed:
                line.status = Status.OPEN
            line.save()


@transaction.atomic
def accept(lines: QuerySet[ReportedWord], curator: Player) -> int:
    """Move the lines' words, and count those lines. Guess suits both complaints."""
    words_changed()
    unaccepted = list(lines.exclude(status=Status.ACCEPTED))
    reported = Word.objects.filter(text__in=lines.values("word"))
    lists = dict(reported.values_list("text", "on_list"))
    # A word may have been banned while its line waited, and must then stay banned.
    upheld = [line for line in unaccepted if lists.get(line.word) in _GROUNDS[line.kind]]
    order = Order([line.word for line in upheld], WordList.GUESS, picked=True)
    edits.place(order, edits.Author(curator, "Reported by players"))
    for line in upheld:
        line.status, line.decided_by = Status.ACCEPTED, curator
    ReportedWord.objects.bulk_update(upheld, ["status", "decided_by"])
    return len(upheld)


def dismiss(lines: QuerySet[ReportedWord], curator: Player) -> int:
    return lines.filter(status=Status.OPEN).update(
        status=Status.DISMISSED, decided_by=curator, count_when_dismissed=F("count")
    )


def hand_over(guest: Player, account: Player, **_: Any) -> None:
    guest.word_reports.exclude(about__in=account.word_reports.values("about")).update(player=account)


def for_download(player: Player, **_: Any) -> dict[str, Any]:
    return {"word_reports": list(player.word_reports.values(word=F("about__word"), kind=F("about__kind")))}
