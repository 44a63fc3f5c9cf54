"""Moderators reword an event's title, list it, stop it repeating and cancel it."""

from typing import Any

from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.notices import services as notices
from core.admin import never
from core.forms import TouchedFieldsForm, refusals_as_errors
from rooms.events import doors, services
from rooms.events.models import Event


class ModeratingForm(TouchedFieldsForm[Event]):
    def clean_title(self) -> str:
        if "title" not in self.changed_data:
            return self.instance.title
        with refusals_as_errors():
            return services.clean_title(self.cleaned_data["title"])


@admin.register(Event)
class EventAdmin(admin.ModelAdmin[Event]):
    form = ModeratingForm
    list_display = ("title", "starts_at", "host", "stage", "listed", "weekly_at")
    list_filter = ("listed", "cancelled")
    list_select_related = ("host",)
    ordering = ("-starts_at",)
    search_fields = ("=id", "title", "=host__nickname_key")
    search_help_text = "By its title, by its host's nickname, or by the last part of its link."
    readonly_fields = ("starts_at", "host", "stage", "runs_itself", "weekly_at")
    fields = ("title", "listed", *readonly_fields)
    actions = ("cancel", "stop_repeating")
    has_add_permission = never

    @transaction.atomic
    def save_model(self, request: HttpRequest, obj: Event, form: Any, change: bool) -> None:
        event = doors.lock(obj.pk)
        event.title, event.listed = obj.title, obj.listed
        event.save(update_fields=["title", "listed"])
        if "title" in form.changed_data:
            doors.retitle(event)

    @admin.action(description="Cancel, and end its party", permissions=["change"])
    def cancel(self, request: HttpRequest, events: QuerySet[Event]) -> None:
        for event in events.filter(ended_at=None):
            services.call_off(event.pk)
            self.log_change(request, event, "Cancelled.")
        self.message_user(request, "Those that weren't over are cancelled.")

    @admin.action(description="Stop repeating", permissions=["change"])
    def stop_repeating(self, request: HttpRequest, events: QuerySet[Event]) -> None:
        Event.objects.filter(series__in=events.exclude(series="").values("series")).update(weekly_at=None)
        self.message_user(request, "No more will be scheduled. Any that already is can be cancelled.")

    def delete_model(self, request: HttpRequest, obj: Event) -> None:
        """Called off first, or its title would stay in its party."""
        services.call_off(obj.pk)
        notices.withdraw(key=obj.notice_key)
        obj.delete()

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Event]) -> None:
        for event in queryset:
            self.delete_model(request, event)
