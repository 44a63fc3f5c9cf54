"""The database, Redis and Celery."""

from typing import Any

from django.utils.functional import SimpleLazyObject
from redis.connection import parse_url

from config.settings.base import DATA_DIR, TIME_ZONE
from config.settings.environment import broker_for, env, read_matching, read_text
from core.secret_key import key_in_folder, local_key, shared_key

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_database_url = read_matching(
    "DATABASE_URL", "(postgres|postgresql|psql|pgsql|sqlite)://.*", "postgres://user:password@host/name"
)
_database: dict[str, Any] = (
    env.db_url_config(_database_url)
    if _database_url
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "wizordle.sqlite3"}
)
DATABASE_POOL_SIZE = int(read_matching("DATABASE_POOL_SIZE", "[5-9]|[1-9][0-9]+", "10, and at least 5", "10"))
if _database["ENGINE"].endswith("sqlite3"):
    # Each thread keeps its connection, since a new one first reads the whole schema.
    _database["CONN_MAX_AGE"] = None
    # A transaction that starts as a reader can't wait its turn to write: it fails.
    _options: dict[str, Any] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 10,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
else:
    # A cursor on the server outlives its transaction, which PgBouncer in transaction mode can't follow.
    _database |= {
        "ENGINE": "core.database.postgresql",
        "CONN_HEALTH_CHECKS": True,
        "DISABLE_SERVER_SIDE_CURSORS": True,
    }
    _pool = {
        "min_size": 1,
        "max_size": DATABASE_POOL_SIZE,
        "max_idle": 60,
        "timeout": 2.5,
        "reconnect_timeout": 2,
    }
    _options = {"pool": _pool, "connect_timeout": 2}
DATABASES = {"default": _database | {"OPTIONS": _options | _database.get("OPTIONS", {})}}

SECRET_KEY: Any = read_text("SECRET_KEY")
SECRET_KEY_IS_SHARED = not SECRET_KEY and "pool" in _options
if SECRET_KEY_IS_SHARED:
    SECRET_KEY = SimpleLazyObject(shared_key)
    # What this machine signed before the key was shared stays valid here.
    SECRET_KEY_FALLBACKS = list(filter(None, [key_in_folder(DATA_DIR)]))
elif not SECRET_KEY:
    SECRET_KEY = local_key(DATA_DIR)

REDIS_URL = read_matching("REDIS_URL", "(rediss?|unix)://.*", "redis://host:6379/0")
# A variable of its own, since a platform sets REDIS_URL itself and may replace it.
if REDIS_URL.startswith("rediss:") and read_text("REDIS_TLS_VERIFY").lower() == "off":
    REDIS_URL += f"{'&' if '?' in REDIS_URL else '?'}ssl_cert_reqs=none"
CACHES: dict[str, Any] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}
CHANNEL_LAYERS: dict[str, Any] = {
    "default": {"BACKEND": "core.realtime.broadcast.SingleProcessLayer", "CONFIG": {"capacity": 10_000}}
}
if REDIS_URL:
    # Not RedisChannelLayer, which drops messages when a channel is full.
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {
            "hosts": [{"address": REDIS_URL, "socket_connect_timeout": 2, "socket_timeout": 5}],
            # Redis publishes across its numbered databases, which two sites may be using to keep apart.
            "prefix": f"wizordle:{parse_url(REDIS_URL).get('db', 0)}:",
        },
    }
    CACHES["default"] = {"BACKEND": "core.cache.ForgivingRedisCache", "LOCATION": REDIS_URL}

# These three are for the worker's listening. Jobs are queued through `core.broker`.
CELERY_BROKER_URL, CELERY_BROKER_USE_SSL = broker_for(REDIS_URL) if REDIS_URL else ("memory://", None)
CELERY_BROKER_TRANSPORT_OPTIONS = {
    "socket_connect_timeout": 2,
    "socket_timeout": 10,
    "socket_keepalive": True,
    # How long one wait for a job lasts. A job ends it at once, but a worker that is stopping sits it out.
    "polling_interval": 2,
    # What a killed worker held is queued again after this long. It must exceed the longest countdown.
    "visibility_timeout": 1800,
}
# It would hold three connections.
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_BEAT_SCHEDULER = "core.beat:BoundedScheduler"
CELERY_TIMEZONE = TIME_ZONE
CELERY_TASK_IGNORE_RESULT = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BEAT_SCHEDULE_FILENAME = str(DATA_DIR / "beat-schedule")
