from datetime import UTC, date, datetime, timedelta


def moment(timestamp: float) -> datetime:
    return datetime.fromtimestamp(timestamp, UTC)


def iso(when: datetime | float | None) -> str | None:
    """A time as the API writes it: ISO 8601 in UTC, to the millisecond."""
    if when is None:
        return None
    in_utc = when.astimezone(UTC) if isinstance(when, datetime) else moment(when)
    return in_utc.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())
