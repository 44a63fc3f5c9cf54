"""Who is in which room. A room's state holds its answer, so it is never shown."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html_join

from core.admin import never
from rooms import store
from rooms.models import RoomRow


@admin.register(RoomRow)
class RoomAdmin(admin.ModelAdmin[RoomRow]):
    list_display = fields = ("code", "language", "created_at", "players")
    list_display_links = None
    search_fields = ("=code", "=seats__player__nickname_key")
    ordering = ("-created_at",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[RoomRow]:
        return RoomRow.objects.filter(closed_at=None).prefetch_related("seats__player")

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: RoomRow | None = None) -> bool:
        return request.user.has_perm("accounts.view_player")

    has_add_permission = never

    has_change_permission = has_delete_permission = has_add_permission

    def changelist_view(self, request: HttpRequest, extra_context: object = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Open rooms"})

    def language(self, room: RoomRow) -> str | None:
        return next((one.options.language.english_name for one in store.readable([room.state])), None)

    def players(self, room: RoomRow) -> str:
        seated = (seat.player for seat in room.seats.all())
        links = (
            (reverse("admin:accounts_player_change", args=[each.pk]), each.shown_name) for each in seated
        )
        return format_html_join(", ", '<a href="{}">{}</a>', links)
