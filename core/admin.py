"""What the admin's pages share."""

from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.utils import model_ngettext
from django.db.models import Q, QuerySet
from django.http import HttpRequest


def never(*args: Any, **kwargs: Any) -> bool:
    """As in `has_add_permission = never`."""
    return False


class ChoiceFilter(admin.SimpleListFilter):
    """`options` has a label and a condition for each value. With a `default`, there is no "All"."""

    options: Mapping[str, tuple[str, Q]]
    default: str | None = None

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(value, label) for value, (label, _) in self.options.items()]

    def value(self) -> str | None:
        return chosen if (chosen := super().value()) in self.options else self.default

    def choices(self, changelist: Any) -> Any:
        return list(super().choices(changelist))[bool(self.default) :]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(self.options[chosen][1]) if (chosen := self.value()) else queryset


def bulk_edit(name: str, label: str, done: str, **fields: object) -> Any:
    """An action that sets these fields on each chosen row, and saves it as the row's own form would."""

    def action(page: admin.ModelAdmin[Any], request: HttpRequest, rows: QuerySet[Any]) -> None:
        for row in rows:
            vars(row).update(fields)
            page.save_model(request, row, SimpleNamespace(changed_data=list(fields)), True)
            page.log_change(request, row, f"{done}.")
        messages.success(request, f"{done}: {len(rows)} {model_ngettext(rows, len(rows))}.")

    action.__name__ = name
    return admin.action(action, description=label, permissions=["change"])
