"""Players, as staff see them."""

from typing import Any

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from allauth.mfa import admin as passkey_admin
from allauth.socialaccount import admin as provider_admin
from django import forms
from django.conf import settings
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html

from accounts import mail, presence
from accounts.models import Player
from accounts.nicknames import NicknameInput, vet_nickname
from accounts.renaming import WhyForm
from accounts.services import (
    delete_player,
    known_as,
    rename_by_moderator,
    suspend_player,
    warnings_before_deleting,
)
from core.admin import never

_FACTS = ("is_guest", "is_bot", "date_joined", "last_login")
_POWERS = ("groups", "is_superuser")

# Providers are set in the environment, and players manage their own connections and passkeys.
admin.site.unregister(
    [
        provider_admin.SocialAccount,
        provider_admin.SocialApp,
        provider_admin.SocialToken,
        passkey_admin.Authenticator,
    ]
)


class PlayerForm(WhyForm[Player]):
    def clean_username(self) -> str:
        nickname: str = self.cleaned_data["username"]
        if nickname != self.instance.username:
            vet_nickname(nickname, owner=self.instance, by_staff=True)
        return nickname


class ConnectedFilter(admin.SimpleListFilter):
    title = "connection"
    parameter_name = "connected"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("yes", "Connected now")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> QuerySet[Player]:
        return queryset.filter(pk__in=presence.everyone_online()) if self.value() else queryset


@admin.register(Player)
class PlayerAdmin(admin.ModelAdmin[Player]):
    form = PlayerForm
    list_display = (
        "username",
        "email",
        "is_guest",
        "is_bot",
        "is_active",
        "off_boards",
        "is_staff",
        "date_joined",
    )
    list_filter = (ConnectedFilter, "is_guest", "is_bot", "is_active", "off_boards", "groups")
    search_fields = ("nickname_key", "email")
    ordering = ("-pk",)
    actions = ("suspend", "reinstate", "make_password_links")

    def get_fieldsets(self, request: HttpRequest, obj: Player | None = None) -> Any:
        why = ("why",) if self.has_change_permission(request, obj) else ()
        pupil = ("name_on_card",) if obj and obj.is_pupil else ()
        return (
            (None, {"fields": ("username", *why, *pupil, "email", *_FACTS)}),
            ("Conduct", {"fields": ("is_active", "off_boards")}),
            (
                "Powers",
                {"fields": _POWERS, "description": "Superusers and groups' members may open the admin."},
            ),
        )

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "username":
            kwargs["widget"] = NicknameInput({"class": "vTextField"})
        if db_field.name == "is_active":
            kwargs["help_text"] = "Untick to suspend: they are signed out, lose their seat and can't sign in."
        if db_field.name == "groups":
            kwargs |= {"widget": forms.CheckboxSelectMultiple, "help_text": ""}
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def get_readonly_fields(self, request: HttpRequest, obj: Player | None = None) -> tuple[str, ...]:
        facts = ("name_on_card", "email", *_FACTS)
        # A guest has no password, so powers would go to whoever holds a cookie.
        may_grant = request.user.is_superuser and not (obj and obj.is_guest)
        return (*facts, *(() if may_grant else _POWERS), *(("is_active",) if obj == request.user else ()))

    @admin.display(description="Pupil")
    def name_on_card(self, pupil: Player) -> str:
        member = reverse("admin:clubs_member_changelist", query={"q": pupil.nickname_key})
        return format_html('<a href="{}">{}</a>, on a card from a club\'s owner', member, known_as(pupil))

    has_add_permission = never

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return _may_manage(request, obj) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return _may_manage(request, obj) and super().has_delete_permission(request, obj)

    def has_password_permission(self, request: HttpRequest) -> bool:
        """Whoever holds such a link can take the account, so moderators can't make one."""
        return request.user.is_superuser

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        stored = Player.objects.get(pk=obj.pk)
        rename_by_moderator(stored, obj.username, form.cleaned_data["why"])
        if stored.is_active and not obj.is_active:
            suspend_player(stored)
        if "groups" in form.cleaned_data:
            obj.is_staff = (
                obj.is_superuser or bool(form.cleaned_data["groups"]) or obj.user_permissions.exists()
            )
        obj.save(update_fields=["is_active", "off_boards", "is_staff", "is_superuser"])

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Their games go with them. Those have no admin, and listing each would fill the page."""
        refused = {"staff"} if not all(_may_manage(request, player) for player in objs) else set()
        lines = [
            ". ".join([f"{player}, with all their games", *map(str, warnings_before_deleting(player))])
            for player in objs
        ]
        return lines, {"players": len(objs)}, refused, []

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        delete_player(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        for player in queryset:
            delete_player(player)

    @admin.action(description="Suspend these players", permissions=["change"])
    def suspend(self, request: HttpRequest, chosen: QuerySet[Player]) -> None:
        affected = self._manageable(request, chosen.filter(is_active=True))
        for player in affected:
            suspend_player(player)
        self._report(request, affected, "suspended")

    @admin.action(description="Lift their suspension", permissions=["change"])
    def reinstate(self, request: HttpRequest, chosen: QuerySet[Player]) -> None:
        affected = self._manageable(request, chosen.filter(is_active=False))
        for player in affected:
            player.is_active = True
            player.save(update_fields=["is_active"])
        self._report(request, affected, "reinstated")

    @admin.action(description="Make a link to choose a new password", permissions=["password"])
    def make_password_links(self, request: HttpRequest, chosen: QuerySet[Player]) -> TemplateResponse:
        """On a page of their own: a message would be kept in a cookie or the session."""
        links = {
            player: _password_link(request, player)
            for player in chosen.filter(is_guest=False, is_active=True)
        }
        for player in links:
            self.log_change(request, player, "Made a link to choose a new password.")
        context = self.admin_site.each_context(request) | {
            "title": "Links to choose a new password",
            "links": links,
            "left_out": chosen.exclude(is_guest=False, is_active=True),
            "days": settings.PASSWORD_RESET_TIMEOUT // 86400,
        }
        return TemplateResponse(request, "admin/accounts/player/password_links.html", context)

    def _manageable(self, request: HttpRequest, chosen: QuerySet[Player]) -> list[Player]:
        return [player for player in chosen if player != request.user and _may_manage(request, player)]

    def _report(self, request: HttpRequest, affected: list[Player], done: str) -> None:
        for player in affected:
            self.log_change(request, player, f"{done.capitalize()}.")
        self.message_user(request, f"{len(affected)} player{pluralize(len(affected))} {done}.")


def _password_link(request: HttpRequest, player: Player) -> str:
    key = [user_pk_to_url_str(player), default_token_generator.make_token(player)]
    return mail.site_origin(request) + reverse("account_reset_password_from_key", args=key)


def _may_manage(request: HttpRequest, player: Player | None) -> bool:
    """Only a superuser may touch other staff."""
    return player is None or not player.is_staff or request.user.is_superuser
