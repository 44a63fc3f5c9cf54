"""Inviting people to make accounts: paste a list, check its table, then hand out or mail the links."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.db.models.functions import Now
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils import timezone

from accounts import mail
from accounts.admissions import sending, services
from accounts.models import Admission, Player
from accounts.signing_up import site_sends_mail
from core.admin import ChoiceFilter, never
from core.locales import default_locale, offered_locales, offered_or
from core.server import routes
from core.spreadsheets import csv_download, csv_text
from game.languages import LANGUAGES
from website.admin import invitees

# The forms are multipart, in which a character is at most four bytes.
routes.allow_body(4 * invitees.MOST_CHARACTERS, "admin:accounts_admission_add")


class ListForm(forms.Form):
    people = forms.CharField(
        widget=forms.Textarea({"rows": 10, "spellcheck": "false", "autocapitalize": "none"}),
        # Stripping would move a first row's cells, and every line's number.
        strip=False,
        help_text=f"One person, or up to {services.MOST_AT_ONCE}, each on a line: an address, "
        "Ann Lee <ann@example.org>, a spreadsheet's row, or only a name.",
    )

    def clean_people(self) -> list[invitees.Line]:
        lines = invitees.read(self.cleaned_data["people"])
        if not lines:
            raise forms.ValidationError("There is no name or address in that.")
        return lines


class Row(NamedTuple):
    line: invitees.Line
    remark: str
    usable: bool


class StateFilter(ChoiceFilter):
    title = parameter_name = "state"
    options = {
        "open": ("Not used yet", Q(player=None, expires_at__gt=Now())),
        "unsent": (
            "Email not sent",
            Q(player=None) & ~Q(mail__in=[Admission.Mail.NONE, Admission.Mail.SENT]),
        ),
        "expired": ("Expired", Q(player=None, expires_at__lte=Now())),
        "used": ("Used", Q(player__isnull=False)),
    }


@admin.register(Admission)
class AdmissionAdmin(admin.ModelAdmin[Admission]):
    list_display = ("person", "state", "mailed", "invited_by")
    list_display_links = None
    list_filter = (StateFilter,)
    list_select_related = ("player", "invited_by")
    search_fields = ("name", "email")
    ordering = ("-pk",)
    fields = ("name", "email")
    actions = ("show_links", "send_again", "renew", "withdraw")
    has_change_permission = has_delete_permission = never

    def get_urls(self) -> list[URLPattern]:
        links = path("links/", self.admin_site.admin_view(self.links_view), name="accounts_admission_links")
        return [links, *super().get_urls()]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter by any field named in the address, and so spell out a code."""
        return lookup == StateFilter.parameter_name

    def has_mail_permission(self, request: HttpRequest) -> bool:
        return site_sends_mail() and self.has_add_permission(request)

    @admin.display(ordering="name")
    def person(self, admission: Admission) -> str:
        return " · ".join(filter(None, (admission.name, admission.email)))

    @admin.display(ordering="expires_at")
    def state(self, admission: Admission) -> str:
        if admission.player:
            return f"Joined as {admission.player.nickname}"
        day = timezone.localdate(admission.expires_at)
        return f"{'Open until' if admission.is_open else 'Expired on'} {day.day} {day:%b %Y}"

    @admin.display(description="email", ordering="mail")
    def mailed(self, admission: Admission) -> str:
        return ". ".join(filter(None, (admission.get_mail_display(), admission.mail_fault)))

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        self._check_may_invite(request)
        form = ListForm(request.POST if request.method == "POST" else None)
        lines = form.cleaned_data["people"] if form.is_valid() else []
        if lines and "invite" in request.POST:
            ticked = set(request.POST.getlist("row"))
            people = [line.person for at, line in enumerate(lines) if str(at) in ticked and not line.problem]
            if 0 < len(people) <= services.MOST_AT_ONCE:
                return self._invite(request, people)
            messages.error(request, f"Tick from 1 to {services.MOST_AT_ONCE} people.")
        rows = _review(lines)
        context = {
            "form": form,
            "rows": rows,
            "ready": sum(row.usable and not row.line.doubt for row in rows),
            "any_usable": any(row.usable for row in rows),
            "can_mail": site_sends_mail() and any(row.usable and row.line.person.email for row in rows),
            "locales": {code: LANGUAGES[code].english_name for code in offered_locales()},
        }
        return self._page(request, "invite", "Invite people", context)

    def links_view(self, request: HttpRequest) -> HttpResponse:
        """Where the buttons of the page of links lead."""
        self._check_may_invite(request)
        ids = [each for each in request.POST.get("ids", "").split(",") if each.isdecimal() and len(each) < 18]
        if not ids:
            return redirect("admin:accounts_admission_changelist")
        chosen = Admission.objects.filter(pk__in=ids)
        if "csv" in request.POST:
            return _as_csv(chosen, mail.site_origin(request))
        if "retry" in request.POST:
            services.queue_mail(chosen.filter(mail=Admission.Mail.FAILED))
        return self._links(request, chosen, send=True)

    @admin.action(description="Show their links", permissions=["add"])
    def show_links(self, request: HttpRequest, chosen: QuerySet[Admission]) -> HttpResponse | None:
        """On a page of their own: a message would be kept in a cookie or the session."""
        held = _held(request, chosen)
        return None if held is None else self._links(request, held, send=False)

    @admin.action(description="Renew, and send the email again", permissions=["mail"])
    def send_again(self, request: HttpRequest, chosen: QuerySet[Admission]) -> HttpResponse | None:
        if (held := _held(request, chosen)) is None:
            return None
        services.renew(held)
        services.queue_mail(held)
        return self._links(request, held, send=True)

    @admin.action(description="Renew, and show their links", permissions=["add"])
    def renew(self, request: HttpRequest, chosen: QuerySet[Admission]) -> HttpResponse | None:
        if (held := _held(request, chosen)) is None:
            return None
        services.renew(held)
        return self._links(request, held, send=False)

    @admin.action(description="Withdraw these invitations", permissions=["add"])
    def withdraw(self, request: HttpRequest, chosen: QuerySet[Admission]) -> None:
        if used := chosen.exclude(player=None).count():
            messages.warning(request, f"{used} had been used. To shut an account out, suspend its player.")
        count = services.withdraw(chosen)
        messages.success(request, f"{count} invitation{pluralize(count)} withdrawn.")

    def _check_may_invite(self, request: HttpRequest) -> None:
        """A link is as good as an invitation, so it is not shown to staff who may only view."""
        if not self.has_add_permission(request):
            raise PermissionDenied

    def _invite(self, request: HttpRequest, people: Sequence[services.Invitee]) -> HttpResponse:
        assert isinstance(request.user, Player)
        by_mail = site_sends_mail() and request.POST["invite"] == "mail"
        locale = offered_or(request.POST.get("locale"), default_locale())
        made = services.invite(people, by=request.user, locale=locale, by_mail=by_mail)
        return self._links(request, made, send=by_mail)

    def _links(self, request: HttpRequest, chosen: QuerySet[Admission], *, send: bool) -> HttpResponse:
        origin = mail.site_origin(request)
        goes_on = send and site_sends_mail() and sending.send_waiting(chosen, origin)
        shown = list(chosen.select_related("player").order_by("pk"))
        mails = [admission.mail for admission in shown if admission.is_open]
        # Those that need something of staff come first.
        shown.sort(key=lambda each: (each.mail != Admission.Mail.FAILED, each.mail == Admission.Mail.SENT))
        context = {
            "rows": [(each, self.state(each), self.mailed(each)) for each in shown],
            "ids": ",".join(str(admission.pk) for admission in shown),
            "origin": origin,
            "open": len(mails),
            "to_hand_out": mails.count(Admission.Mail.NONE),
            "sent": mails.count(Admission.Mail.SENT),
            "failed": mails.count(Admission.Mail.FAILED),
            "waiting": mails.count(Admission.Mail.WAITING),
            "goes_on": goes_on,
        }
        return self._page(request, "links", "Invitations' links", context)

    def _page(self, request: HttpRequest, name: str, title: str, context: dict[str, Any]) -> HttpResponse:
        shared = self.admin_site.each_context(request) | {"title": title, "days": services.LASTS.days}
        return TemplateResponse(request, f"admin/accounts/admission/{name}.html", shared | context)


def _review(lines: Sequence[invitees.Line]) -> list[Row]:
    people = [line.person for line in lines if not line.problem]
    accounts = services.accounts_of(people)
    earlier = {admission.key: admission for admission in services.admissions_of(people)}
    rows = []
    for line in lines:
        key = line.person.key
        if line.problem:
            rows.append(Row(line, line.problem, False))
        elif key in accounts:
            namesakes = "" if line.person.email else f" {invitees.NAMESAKES}"
            rows.append(Row(line, f"Has an account already: {accounts[key]}.{namesakes}", False))
        else:
            rows.append(Row(line, line.doubt or _remark(line.person, earlier.get(key)), True))
    return rows


def _remark(person: services.Invitee, earlier: Admission | None) -> str:
    if earlier is None:
        return "" if person.email or not site_sends_mail() else "No address: you get a link to hand out."
    if not earlier.is_open:
        return "Their invitation has expired. They get a new link."
    if earlier.mail in (Admission.Mail.SENT, Admission.Mail.SENDING):
        return "Invited already. They keep their link, and get no second email."
    return "Invited already. They keep their link." + ("" if person.email else f" {invitees.NAMESAKES}")


def _held(request: HttpRequest, chosen: QuerySet[Admission]) -> QuerySet[Admission] | None:
    """By id, since an action may take its rows out of the list's filter. None if they are too many."""
    ids = list(chosen.values_list("pk", flat=True)[: services.MOST_AT_ONCE + 1])
    if len(ids) > services.MOST_AT_ONCE:
        messages.error(request, f"Choose up to {services.MOST_AT_ONCE} at a time.")
        return None
    return Admission.objects.filter(pk__in=ids)


def _as_csv(chosen: QuerySet[Admission], origin: str) -> HttpResponse:
    rows = [
        (each.name, each.email, origin + each.path, timezone.localdate(each.expires_at))
        for each in services.still_open(chosen).order_by("pk")
    ]
    return csv_download(csv_text([("Name", "Address", "Link", "Expires"), *rows]), "invitations")
