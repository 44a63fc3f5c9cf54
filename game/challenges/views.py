from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext
from pydantic import BaseModel

from accounts.decorators import form_page
from accounts.friends.api import PlayerId
from accounts.languages import preferred_language
from accounts.locales import follow_link
from accounts.models import Player
from accounts.nicknames import NicknameForm, may_choose_nickname
from accounts.sessions import current_player, player_called, player_or_new_guest
from core.limits import client_address
from core.links import absolute_url, link_preview
from core.refusals import Code, Refusal
from core.sentences import Sentence, together
from core.validation import read_query
from game.challenges import making, sending, services, wording
from game.challenges.forms import WordForm
from game.challenges.models import Challenge
from game.challenges.standings import FinishedBoard, Standings, attempts_seen_by, finish_of, ids_who_know
from game.languages import language_of
from game.play.models import Game, Result
from game.rules.marks import VIOLET
from game.words.sources import takes_any_letters

_LISTED = 10
_BOARDS_A_PAGE = 24


class _Query(BaseModel):
    to: PlayerId | None = None


@form_page
def challenges_page(request: HttpRequest) -> HttpResponse:
    """A POST makes a challenge. With `?to=<player id>`, it is also sent to that player."""
    player = current_player(request)
    recipient, problem = _recipient(request, player)
    game_id = request.POST.get("game")
    own = language_of(preferred_language(request))
    form = WordForm(player, own, request.POST if request.method == "POST" and not game_id else None)
    if game_id or form.is_valid():
        began = timezone.now()
        try:
            challenge = _make(request, form, game_id, recipient)
        except Refusal as refusal:
            problem = refusal.message
        else:
            if recipient:
                messages.info(request, str(sending.what_was_sent(challenge, recipient, since=began)))
            elif problem:
                messages.info(request, gettext("It wasn't sent to anyone, but you can share its link."))
            return redirect(challenge)
    context: dict[str, Any] = {"form": form, "recipient": recipient, "problem": problem}
    if player:
        context["boards"] = making.latest_boards(player)
        context |= {} if recipient else _lists(player, request.GET.get("page"))
    return render(request, "challenges/list.html", context)


@form_page
def challenge_page(request: HttpRequest, challenge_id: str) -> HttpResponse:
    """Only a POST begins an attempt or makes a guest, so that a chat app's preview does neither."""
    player = current_player(request)
    try:
        challenge = services.find_challenge(challenge_id, player)
    except Refusal as refusal:
        if refusal.code is not Code.NOT_FOUND:
            return render(request, "challenges/missing.html", {"reason": refusal.message}, status=403)
        return render(request, "challenges/missing.html", status=404)
    follow_link(request, challenge.language)
    if player and services.may_see_boards(challenge, player):
        return _results(request, challenge, player)
    form = NicknameForm(player, request.POST if request.method == "POST" else None)
    attempt, problem = services.attempt_of(challenge, player), None
    try:
        if attempt is None:
            services.check_has_room(challenge)
        if form.is_valid():
            return redirect(
                "game", services.play(player_called(request, form.cleaned_data.get("nickname")), challenge).pk
            )
    except Refusal as refusal:
        problem = refusal.message
    # Named fields, and not the challenge, so that no template can show its word.
    context = {
        "token": challenge.pk,
        "nickname": challenge.sender.shown_name,
        "title": challenge.title,
        "language": challenge.language,
        "summary": wording.summary(challenge),
        "blanks": range(challenge.length),
        "clue": challenge.shown_clue,
        "any_letters": takes_any_letters(challenge.length, challenge.any_letters, challenge.language),
        "recorded": bool(challenge.guesses),
        "has_starter": challenge.has_starter,
        "knows_word": player and player.pk in ids_who_know(challenge),
        **link_preview(request, challenge.get_absolute_url()),
        "form": form,
        "ask_nickname": may_choose_nickname(player) and not attempt,
        "begun": bool(attempt),
        "problem": problem,
    }
    return render(request, "challenges/invitation.html", context)


@form_page
def delete_page(request: HttpRequest, challenge_id: str) -> HttpResponse:
    player = current_player(request)
    challenge = player.challenges.filter(pk=challenge_id).first() if player else None
    if challenge is None:
        return render(request, "challenges/missing.html", status=404)
    if request.method != "POST":
        return render(request, "challenges/delete.html", {"challenge": challenge})
    challenge.delete()
    messages.success(request, gettext("The challenge has been deleted."))
    return redirect("challenges")


def _recipient(request: HttpRequest, player: Player | None) -> tuple[Player | None, str | None]:
    query, complaint = read_query(_Query, request.GET.dict())
    if query.to is None:
        return None, complaint and gettext("That link is faulty, so it names no player to challenge.")
    try:
        return sending.find_recipient(player, query.to), None
    except Refusal as refusal:
        way_on = Sentence("You can still make a challenge, and share its link.")
        return None, str(together(refusal.sentence, way_on))


def _make(request: HttpRequest, form: WordForm, game_id: str | None, recipient: Player | None) -> Challenge:
    address, to = client_address(request), recipient.pk if recipient else None
    if game_id:
        return making.from_board(player_or_new_guest(request), game_id, address=address, to=to)
    fields = {name: form.cleaned_data[name] for name in ("word", "clue", "any_letters", "key")}
    return making.from_word(
        player_called(request, form.cleaned_data.get("nickname")),
        address=address,
        choice=form.choice,
        to=to,
        **fields,
    )


def _lists(player: Player, page: str | None) -> dict[str, Any]:
    over = (Game.Status.WON, Game.Status.LOST)
    known = Challenge.objects.known_to(player)
    counted = attempts_seen_by(player, finished=True).filter(challenge__sender=player)
    own = player.challenges.annotate(played=Count("attempts", filter=Q(attempts__in=counted)))
    played = known.filter(attempts__player=player, attempts__status__in=over)
    paused = player.games.filter(mode=Result.Mode.CHALLENGE, status=Game.Status.PLAYING)
    return {
        "left_over": paused.exclude(challenge__in=known).order_by("-started_at")[: 5 * _LISTED],
        "waiting": sending.waiting_for(player).order_by("-created_at")[: 5 * _LISTED],
        "own": Paginator(own.order_by("-created_at"), _LISTED).get_page(page),
        "played": played.order_by("-attempts__started_at")[:_LISTED],
    }


def _results(request: HttpRequest, challenge: Challenge, viewer: Player) -> HttpResponse:
    link = absolute_url(request, challenge.get_absolute_url())
    attempt, standings = services.attempt_of(challenge, viewer), Standings(challenge, viewer)
    pages = Paginator[FinishedBoard](standings, _BOARDS_A_PAGE)  # type: ignore[arg-type]
    finishes = pages.get_page(request.GET.get("page"))
    boards = list(finishes)
    # The viewer's own may be forty pages on.
    is_elsewhere = finishes.has_other_pages() and all(each.player != viewer for each in boards)
    if is_elsewhere and (own := standings.board_of(viewer)):
        boards.insert(0, own)
    context = {
        "challenge": challenge,
        "own": challenge.is_from(viewer),
        "finishes": finishes,
        "boards": boards,
        "flaggable": _flaggable(challenge, viewer, boards),
        "nobody_else": finishes.number == 1 and all(challenge.is_from(each.player) for each in finishes),
        "solved_marks": VIOLET * challenge.length,
        "still_playing": attempts_seen_by(viewer, finished=False).filter(challenge=challenge).count(),
        "may_answer": sending.can_reach(viewer, challenge.sender_id),
        "verdict": attempt and wording.verdict(challenge, finish_of(challenge, attempt)),
        "link": link,
        "text": wording.chat_text(challenge, link),
    }
    return render(request, "challenges/results.html", context)


def _flaggable(challenge: Challenge, viewer: Player, boards: list[FinishedBoard]) -> list[dict[str, object]]:
    """The challenge, which stands for its sender too, and the other players on the page."""
    others = [each.player for each in boards if each.player not in (viewer, challenge.sender)]
    players: list[dict[str, object]] = [
        {"kind": "player", "id": each.pk, "name": each.shown_name} for each in others
    ]
    if challenge.is_from(viewer):
        return players
    return [{"kind": "challenge", "id": challenge.pk, "name": challenge.sender.shown_name}, *players]
