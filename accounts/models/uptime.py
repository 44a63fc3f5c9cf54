from django.db import models


class WebProcess(models.Model):
    """A web process's last sign of life. A killed one says no goodbye: its row just grows old."""

    id = models.CharField(primary_key=True, max_length=10)
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.id


class Outage(models.Model):
    """A stretch in which no web process could reach the database."""

    start = models.DateTimeField(unique=True)
    end = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.start} to {self.end}"
