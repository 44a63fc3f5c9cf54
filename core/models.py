"""What the site's processes share about themselves."""

from django.db import models


class WebProcess(models.Model):
    """A web process's last sign of life. When the process dies, its row stops being updated."""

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


class SecretKey(models.Model):
    """One row: the key that all the processes of a site on PostgreSQL share, unless SECRET_KEY is set."""

    value = models.TextField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "The site's secret key"


class StaticFile(models.Model):
    """A copy of a hashed static file, for processes that run another version and so lack it."""

    name = models.CharField(primary_key=True, max_length=200)
    content = models.BinaryField()
    last_shipped_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name
