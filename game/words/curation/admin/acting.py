from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest

from accounts.models import Player
from core.refusals import Refusal
from game.words.curation import remarks
from game.words.curation.admin.languages import curated_language
from game.words.curation.plans import Moves, Respelling, summarise


def curator(request: HttpRequest) -> Player:
    assert isinstance(request.user, Player), "the admin lets nobody else in"
    return request.user


@contextmanager
def showing_refusal(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        messages.error(request, refusal.message)


def report_moves(request: HttpRequest, moves: Moves, respelled: Sequence[Respelling] = ()) -> None:
    summary = summarise(moves, respelled)
    messages.success(request, f"Done: {summary}." if summary else "No word had to move.")
    warn_of_dailies(request, moves)


def warn_of_dailies(request: HttpRequest, moves: Moves) -> None:
    if warning := remarks.warning_about_dailies(curated_language(request), moves):
        messages.warning(request, warning)
