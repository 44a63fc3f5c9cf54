"""Striking a result, or a player, from the boards."""

from typing import Any

from django.contrib import admin
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize

from accounts.models import Player
from core.admin import never
from game.admin_filters import ByLanguage
from game.rules.finishes import Finish
from leaderboard.models import RankedWin
from leaderboard.ratings.log import strike_result
from leaderboard.rollup import recount_results


@admin.register(RankedWin)
class RankedWinAdmin(admin.ModelAdmin[RankedWin]):
    list_display = (
        "finished_at",
        "player",
        "mode",
        "language",
        "length",
        "row",
        "place",
        "seconds",
        "points",
        "played",
        "struck",
        "player_struck",
    )
    list_filter = (
        "struck",
        "player__off_boards",
        "finished_at",
        ("language", ByLanguage),
        "length",
        "mode",
        "row",
    )
    list_select_related = ("player",)
    search_fields = ("=player__nickname_key",)
    ordering = ("-pk",)
    show_full_result_count = False
    readonly_fields = tuple(name for name in list_display if name != "struck")
    fields = (*readonly_fields, "struck")
    actions = ("strike", "restore", "strike_players", "restore_players")

    def get_queryset(self, request: HttpRequest) -> QuerySet[RankedWin]:
        """A duel's win is listed once the duel is decided, since its guesses hold the word."""
        counts = Q(ranked=True) | Q(rival_game__isnull=False)
        return super().get_queryset(request).filter(counts, finish=Finish.SOLVED)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        chosen = request.GET.get("player", "")
        player = Player.objects.filter(pk=chosen).first() if chosen.isdecimal() else None
        title = f"Ranked wins of {player.nickname}" if player else "Ranked wins"
        return super().changelist_view(request, {"title": title, "subtitle": "Search by a whole nickname."})

    has_add_permission = has_delete_permission = never

    def has_change_player_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.change_player")

    def save_model(self, request: HttpRequest, obj: RankedWin, form: Any, change: bool) -> None:
        _set_struck(obj, obj.struck)

    @admin.display(description="Guesses")
    def played(self, win: RankedWin) -> str:
        return ", ".join(f"{word} at {seconds:.1f} s" for word, seconds in win.guesses)

    @admin.display(description="Player struck")
    def player_struck(self, win: RankedWin) -> str:
        return "yes" if win.player and win.player.off_boards else ""

    @admin.action(description="Strike these results from the boards", permissions=["change"])
    def strike(self, request: HttpRequest, wins: QuerySet[RankedWin]) -> None:
        self._mark_results(request, wins, struck=True)

    @admin.action(description="Put these results back", permissions=["change"])
    def restore(self, request: HttpRequest, wins: QuerySet[RankedWin]) -> None:
        self._mark_results(request, wins, struck=False)

    @admin.action(description="Strike their players from the boards", permissions=["change_player"])
    def strike_players(self, request: HttpRequest, wins: QuerySet[RankedWin]) -> None:
        self._mark_players(request, wins, struck=True)

    @admin.action(description="Put their players back", permissions=["change_player"])
    def restore_players(self, request: HttpRequest, wins: QuerySet[RankedWin]) -> None:
        self._mark_players(request, wins, struck=False)

    @transaction.atomic
    def _mark_results(self, request: HttpRequest, wins: QuerySet[RankedWin], *, struck: bool) -> None:
        changed = list(wins.exclude(struck=struck))
        for win in changed:
            _set_struck(win, struck)
        self._report(request, changed, "result", struck=struck)

    @transaction.atomic
    def _mark_players(self, request: HttpRequest, wins: QuerySet[RankedWin], *, struck: bool) -> None:
        changed = list(Player.objects.filter(pk__in=wins.values("player")).exclude(off_boards=struck))
        for player in changed:
            player.off_boards = struck
            player.save(update_fields=["off_boards"])
        self._report(request, changed, "player", struck=struck)

    def _report(self, request: HttpRequest, changed: list[Any], noun: str, *, struck: bool) -> None:
        done = "struck from the boards" if struck else "put back on the boards"
        for each in changed:
            self.log_change(request, each, f"{done.capitalize()}.")
        self.message_user(request, f"{len(changed)} {noun}{pluralize(len(changed))} {done}.")


def _set_struck(win: RankedWin, struck: bool) -> None:
    RankedWin.objects.filter(pk=win.pk).update(struck=struck)
    recount_results([win])
    strike_result(win, struck)
