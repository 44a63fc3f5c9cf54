from datetime import UTC, date, datetime, timedelta
from typing import overload


def moment(timestamp: float) -> datetime:
    return datetime.fromtimestamp(timestamp, UTC)


@overload
def iso(when: datetime | float) -> str: ...
@overload
def iso(when: None) -> None: ...
def iso(when: datetime | float | None) -> str | None:
    """A time as the API writes it: ISO 8601 in UTC, to the millisecond."""
    if when is None:
        return None
    in_utc = when.astimezone(UTC) if isinstance(when, datetime) else moment(when)
    return in_utc.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def clock_text(seconds: float) -> str:
    """`1:05`, or `2:01:05`."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())
