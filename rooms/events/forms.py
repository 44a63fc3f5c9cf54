from datetime import UTC, datetime

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from core.forms import refusals_as_errors
from rooms.events import services
from rooms.events.models import LONGEST_TITLE, Event
from rooms.events.services import Plan


class PlanForm(forms.Form):
    """It is sent with a `PartyForm`. Its time is in the browser's zone."""

    title = forms.CharField(
        label=gettext_lazy("Title"), widget=forms.TextInput({"maxlength": LONGEST_TITLE, "dir": "auto"})
    )
    starts_at = forms.DateTimeField(
        label=gettext_lazy("Date and time"),
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
        error_messages={
            "invalid": gettext_lazy("Choose a time between now and a year from now."),
        },
    )
    runs_itself = forms.BooleanField(required=False)
    listed = forms.BooleanField(required=False)
    weekly = forms.BooleanField(required=False)

    def __init__(self, request: HttpRequest, event: Event | None = None) -> None:
        self._event = event
        initial = {name: getattr(event, name) for name in self.base_fields} if event else {}
        super().__init__(request.POST if request.method == "POST" else None, initial=initial)
        self.fields["starts_at"].disabled = bool(event and event.match_id)
        self.fields["starts_at"].widget.supports_microseconds = True

    def clean_title(self) -> str:
        with refusals_as_errors():
            return services.clean_title(self.cleaned_data["title"])

    def clean_starts_at(self) -> datetime:
        starts_at: datetime = self.cleaned_data["starts_at"]
        # The field has no seconds, and the time may since have passed.
        if self._event and starts_at in (old := self._event.starts_at, old.replace(second=0, microsecond=0)):
            return old
        with refusals_as_errors():
            services.check_time(starts_at)
        return starts_at.astimezone(UTC)

    def full_clean(self) -> None:
        super().full_clean()
        # Django's own words for it are a programmer's.
        if self.has_error("starts_at", "ambiguous_timezone"):
            del self.errors["starts_at"]
            self.add_error("starts_at", gettext_lazy("The clocks change at that time. Choose another."))

    def plan(self) -> Plan:
        return Plan(**self.cleaned_data)
