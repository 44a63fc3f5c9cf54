"""Days, weeks and months, in the site's time zone."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy

from core.times import monday_of

_DAY = timedelta(days=1)


class Period(models.TextChoices):
    DAY = "day", gettext_lazy("Day")
    WEEK = "week", gettext_lazy("Week")
    MONTH = "month", gettext_lazy("Month")

    def around(self, day: date) -> "Span":
        match self:
            case Period.DAY:
                return Span(self, day, day)
            case Period.WEEK:
                monday = monday_of(day)
                return Span(self, monday, monday + 6 * _DAY)
            case Period.MONTH:
                first = day.replace(day=1)
                return Span(self, first, (first + 31 * _DAY).replace(day=1) - _DAY)


@dataclass(frozen=True)
class Span:
    """One particular day, week or month."""

    period: Period
    first: date
    last: date

    @property
    def previous(self) -> "Span":
        return self.period.around(self.first - _DAY)

    @property
    def next(self) -> "Span":
        return self.period.around(self.last + _DAY)

    @property
    def days(self) -> list[date]:
        return [self.first + number * _DAY for number in range((self.last - self.first).days + 1)]

    @property
    def begins_at(self) -> datetime:
        return _midnight(self.first)

    @property
    def ends_at(self) -> datetime:
        return _midnight(self.last + _DAY)


def day_of(moment: datetime) -> date:
    return moment.astimezone(timezone.get_default_timezone()).date()


def today() -> date:
    return day_of(timezone.now())


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time(), timezone.get_default_timezone())
