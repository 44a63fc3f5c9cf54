"""The queue of reports on the front page. It never says who made one."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Count, Min, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.views.decorators.http import require_POST

from accounts.flags.kinds import Action, Kind, kinds
from accounts.flags.models import Flag, FlagQuerySet
from accounts.models import Player

_LINES_A_PAGE = 10
# A line shows no more than these. The rest of its reports are still there when it has been closed.
_MOST_REPORTS, _MOST_VERSIONS = 200, 5
_CLOSINGS = {"Dismiss": "dismissed", "Close": "closed"}


class Part(NamedTuple):
    label: str
    then: str
    # None if it is as it was, or gone.
    now: str | None


class Button(NamedTuple):
    label: str
    # If it is a link.
    url: str | None = None


@dataclass
class Line:
    """The reports of one thing that wait."""

    request: HttpRequest
    kind: Kind[Any]
    thing_id: str
    count: int = 0

    @cached_property
    def waiting(self) -> FlagQuerySet:
        return _seen_by(self.request).waiting().filter(kind=self.kind.name, thing=self.thing_id)

    @cached_property
    def flags(self) -> list[Flag]:
        """Those that are shown, oldest first."""
        first = list(self.waiting.defer("text").order_by("pk")[:_MOST_REPORTS])
        digests = list(dict.fromkeys(flag.digest for flag in first))[:_MOST_VERSIONS]
        return [flag for flag in first if flag.digest in digests]

    @cached_property
    def thing(self) -> Any:
        return self.kind.model._default_manager.filter(pk=self.thing_id).first()

    @cached_property
    def owner(self) -> Player | None:
        return self.kind.owner(self.thing) if self.thing else None

    @cached_property
    def versions(self) -> list[list[Part]]:
        """Each text that was reported."""
        versions = []
        for flag in {flag.digest: flag for flag in self.flags}.values():
            now = self.kind.text(self.thing, flag.places) if self.thing else {}
            parts = [
                Part(label, then, None if now.get(label) == then else now.get(label))
                for label, then in flag.text
            ]
            versions.append([part for part in parts if part.then or part.now])
        return versions

    @property
    def reasons(self) -> list[tuple[str, int]]:
        return Counter(flag.reason for flag in self.flags if flag.reason).most_common()

    @property
    def history(self) -> list[tuple[str, int]]:
        """What became of its earlier reports."""
        closed = (
            _seen_by(self.request).filter(kind=self.kind.name, thing=self.thing_id).exclude(closed_at=None)
        )
        return list(closed.values_list("outcome").annotate(count=Count("*")).order_by("outcome"))

    @cached_property
    def news(self) -> str:
        """What has become of the thing since."""
        if self.thing is None:
            return "Deleted since"
        if self.kind.is_down(self.thing):
            return "Suspended" if self.thing == self.owner else "Taken down"
        edited = any(part.now is not None for version in self.versions for part in version)
        return "Edited since" if edited else ""

    @property
    def may_close(self) -> bool:
        """As only a superuser may act on staff, nobody else may wave a report of one away."""
        user, of_staff = self.request.user, isinstance(self.thing, Player) and self.thing.is_staff
        return user.has_perm("accounts.change_flag") and (user.is_superuser or not of_staff)

    @cached_property
    def actions(self) -> dict[str, Action]:
        """By label, those that the admin would let this viewer take."""
        return {action.label: action for action in self._all_actions() if self._may_take(action)}

    @property
    def buttons(self) -> list[Button]:
        return [
            Button(label, None if action.name else _page_of(action.target))
            for label, action in self.actions.items()
        ]

    @property
    def owners_page(self) -> str | None:
        may_view = self.owner and _admin_of(self.owner).has_view_permission(self.request, self.owner)
        return _page_of(self.owner) if may_view else None

    def _all_actions(self) -> Iterator[Action]:
        if self.thing:
            places = {field: place for flag in self.flags for field, place in flag.places.items()}
            yield from self.kind.actions(self.thing, places)
        if self.owner and self.owner != self.thing and self.owner.is_active:
            yield Action("Suspend its owner", self.owner, "suspend")

    def _may_take(self, action: Action) -> bool:
        is_own = action.name and action.target == self.request.user
        allowed = _admin_of(action.target).has_change_permission(self.request, action.target)
        return self.may_close and allowed and not is_own


def panel(request: HttpRequest) -> dict[str, Any]:
    """Those that most players have reported come first, and then the oldest."""
    deleted = Count("pk", filter=Q(reporter=None, is_follow_up=False))
    things = _seen_by(request).waiting().values_list("kind", "thing")
    counted = things.annotate(count=Count("reporter", distinct=True) + deleted, first=Min("pk"))
    page = Paginator(counted.order_by("-count", "first"), _LINES_A_PAGE).get_page(request.GET.get("reports"))
    lines = [Line(request, kinds()[kind], thing, max(count, 1)) for kind, thing, count, _ in page]
    # Another moderator may just have closed one.
    return {"page": page, "lines": [line for line in lines if line.flags]}


@require_POST
@transaction.atomic
def decide(request: HttpRequest) -> HttpResponse:
    """Takes one of a line's actions. `seen` lists the reports that it showed, and only those are closed."""
    if not request.user.has_perm("accounts.change_flag"):
        raise PermissionDenied
    listed = request.POST.get("seen", "").split()[:_MOST_REPORTS]
    ids = [int(each) for each in listed if each.isascii() and each.isdigit() and len(each) < 19]
    seen = list(
        _seen_by(request)
        .waiting()
        .select_for_update()
        .filter(pk__in=ids)
        .only("kind", "thing")
        .order_by("pk")
    )
    if not seen:
        messages.info(request, "Those reports had been dealt with already, so nothing was done.")
        return redirect("admin:index")
    line, label = Line(request, kinds()[seen[0].kind], seen[0].thing), request.POST.get("action", "")
    if not line.may_close:
        raise PermissionDenied
    if action := line.actions.get(label):
        _take(request, action)
    elif label not in _CLOSINGS:
        messages.warning(request, "That can no longer be done. The line shows how things stand now.")
        return redirect("admin:index")
    if outcome := action.outcome if action else _CLOSINGS[label]:
        line.waiting.filter(pk__in=ids).update(closed_at=timezone.now(), outcome=outcome)
        if line.waiting.exists():
            messages.warning(
                request, f"That {line.kind.name} has reports that you hadn't seen. They still wait."
            )
        elif not action:
            messages.success(request, f"The reports of that {line.kind.name} are {outcome}.")
    return redirect("admin:index")


def _seen_by(request: HttpRequest) -> FlagQuerySet:
    """A reason may give its writer away, so only a sole superuser sees reports of themselves."""
    user = request.user
    assert isinstance(user, Player)
    others = Player.objects.filter(is_superuser=True, is_active=True).exclude(pk=user.pk)
    return (
        Flag.objects.all() if user.is_superuser and not others.exists() else Flag.objects.exclude(owner=user)
    )


def _take(request: HttpRequest, action: Action) -> None:
    page = _admin_of(action.target)
    if found := page.get_actions(request).get(action.name or ""):
        found[0](page, request, page.get_queryset(request).filter(pk=action.target.pk))


def _admin_of(row: Any) -> Any:
    return admin.site.get_model_admin(type(row))


def _page_of(row: Any) -> str:
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])
