"""Moderators rename clubs and the people in them, and take clubs down."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from accounts.moderation import tidy_name
from accounts.renaming import WhyForm, explain
from clubs import names, news, places
from clubs.claims import waiting
from clubs.models import Champion, Club, Holder, Member
from core.admin import ChoiceFilter, bulk_edit, never
from core.forms import refusals_as_errors
from core.sentences import Sentence


class NameForm(WhyForm[Any]):
    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if "name" not in self.changed_data:
            return name
        with refusals_as_errors():
            match self.instance:
                case Club():
                    return names.clean_club_name(name, self.instance.language)
                case Member():
                    name = tidy_name(name)
                    names.check_unused(self.instance.club.members.exclude(pk=self.instance.pk), name)
                    return name
                case _:
                    return name and tidy_name(name)


class RenamingAdmin(admin.ModelAdmin[Any]):
    form = NameForm
    has_add_permission = never

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        obj.save(update_fields=_changed_fields(form))

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        may_rename = self.has_change_permission(request, obj)
        return [name for name in super().get_fields(request, obj) if may_rename or name != "why"]


def _changed_fields(form: NameForm) -> list[str]:
    return [name for name in form.changed_data if name != "why"]


def _explain(member: Member, change: Sentence, form: NameForm, key: str) -> None:
    old, new, why = form.initial["name"], form.cleaned_data["name"], form.cleaned_data["why"]
    for player in member.players.order_by("pk"):
        explain(player, change, old=old, new=new, why=why, key=key, path=member.club.get_absolute_url())


@admin.register(Club)
class ClubAdmin(RenamingAdmin):
    list_display = ("name", "owner", "plays_in", "people", "taken_down", "founded_at")
    list_filter = ("taken_down",)
    ordering = ("-founded_at",)
    search_fields = ("name", "=id", "=invite")
    search_help_text = "By name, or by the last part of its link."
    readonly_fields = ("owner", "people", "titles", "plays_in", "length", "season", "tz", "founded_at")
    fields = ("name", "why", "taken_down", *readonly_fields)
    actions = (
        bulk_edit("take_down", "Take down", "Taken down", taken_down=True),
        bulk_edit("restore", "Restore", "Restored", taken_down=False),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        members = Member.objects.filter(club=OuterRef("pk"))
        owners = Holder.objects.owning().filter(club=OuterRef("pk"))
        return Club.objects.order_by(*self.ordering).annotate(
            size=Subquery(members.values("club").annotate(size=Count("*")).values("size")),
            owner_nickname=Subquery(owners.values("player__username")[:1]),
        )

    def save_model(self, request: HttpRequest, obj: Club, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if _changed_fields(form):
            # They quote its old name, or lead to a club that is down.
            news.withdraw(obj)
            waiting.review(obj, ask_again=True)
        if "name" in form.changed_data:
            renamed = names.news_of_club(obj)
            _explain(obj.members.get(is_owner=True), renamed, form, f"club-renamed:{obj.pk}")

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        lines, *rest = super().get_deleted_objects(objs, request)
        return [*map(str, filter(None, map(places.loss_of_pupils, objs))), *lines], *rest

    @admin.display(ordering="owner_nickname")
    def owner(self, club: Any) -> str:
        return str(club.owner_nickname)

    @admin.display(description="Language", ordering="language")
    def plays_in(self, club: Club) -> str:
        return club.language.english_name

    @admin.display(description="Members", ordering="size")
    def people(self, club: Any) -> str:
        members = reverse("admin:clubs_member_changelist", query={"q": club.pk})
        return format_html('<a href="{}">{} member{}</a>', members, club.size, pluralize(club.size))

    @admin.display(description="Champions")
    def titles(self, club: Club) -> str:
        champions = reverse("admin:clubs_champion_changelist", query={"q": club.pk})
        return format_html('<a href="{}">Of past seasons</a>', champions)


class PeopleAdmin(RenamingAdmin):
    ordering = ("-pk",)
    search_help_text = "By the name used in a club, by nickname, or by the club's id."


class PupilFilter(ChoiceFilter):
    title = parameter_name = "pupil"
    _PUPIL = Q(pk__in=Holder.objects.with_cards().values("member"))
    options = {"yes": ("Has a card", _PUPIL), "no": ("Has none", ~_PUPIL)}


@admin.register(Member)
class MemberAdmin(PeopleAdmin):
    list_display = ("name", "held_by", "club", "is_owner", "pupil", "joined_at")
    list_filter = (PupilFilter,)
    search_fields = ("name", "=players__nickname_key", "=club__id")
    readonly_fields = list_display[1:]
    fields = ("name", "why", *readonly_fields)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Member]:
        return super().get_queryset(request).select_related("club").prefetch_related("players")

    @admin.display(boolean=True)
    def pupil(self, member: Member) -> bool:
        return any(player.has_card for player in member.players.all())

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        lines, *rest = super().get_deleted_objects(objs, request)
        fates = [*filter(None, map(places.fate_of_pupils, objs))]
        pupils = [f"The pupil {member}, with all their games" for member in objs if member.has_card]
        return [*map(str, fates), *pupils, *lines], *rest

    @admin.display(description="Players")
    def held_by(self, member: Member) -> str:
        players = member.players.all()
        pages = ((reverse("admin:accounts_player_change", args=[each.pk]), each) for each in players)
        return format_html_join(", ", '<a href="{}">{}</a>', pages)

    def save_model(self, request: HttpRequest, obj: Member, form: Any, change: bool) -> None:
        Club.lock(obj.club_id)
        if "name" in form.changed_data:
            member = Member.objects.get(pk=obj.pk)
            names.store_as(member, obj.name)
            waiting.review(member.club)
            _explain(member, names.news_of_member(member), form, f"member-renamed:{obj.club_id}")

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        # Deleting in bulk would skip `delete_model`, and could leave a club with no owner.
        return {}

    def delete_model(self, request: HttpRequest, obj: Member) -> None:
        Club.lock(obj.club_id)
        places.dismiss(Member.objects.get(pk=obj.pk))


@admin.register(Champion)
class ChampionAdmin(PeopleAdmin):
    """For the name of a champion who has since left the club."""

    list_display = ("__str__", "player", "club", "start", "table", "points")
    list_select_related = ("club", "player")
    search_fields = ("name", "=player__nickname_key", "=club__id")
    readonly_fields = list_display[1:]
    fields = ("name", *readonly_fields)
