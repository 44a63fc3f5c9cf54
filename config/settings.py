"""Settings, read from the environment. docs/operating.md lists the variables."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from config.environment import machine_hosts, stored_secret_key
from core.paths import data_dir

django_stubs_ext.monkeypatch()

env = environ.Env()


def _text(name: str, default: str = "") -> str:
    """A variable that is set but empty counts as unset."""
    return str(env.str(name, default="")).strip() or default


def _shaped(name: str, shape: str, example: str, default: str = "") -> str:
    value = _text(name, default)
    if value and not re.fullmatch(shape, value, re.IGNORECASE):
        # Without the value, which may hold a password.
        raise ImproperlyConfigured(f"{name} must look like {example}.")
    return value


# In a wheel, templates and static files sit inside this package; in a checkout, beside it.
_PACKAGE = Path(__file__).resolve().parent
ASSETS_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
DATA_DIR = data_dir()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

# The site

DEBUG = env.bool("WIZORDLE_DEBUG", default=False)
SECRET_KEY = _text("SECRET_KEY") or stored_secret_key(DATA_DIR)
SITE_URL = _shaped("SITE_URL", r"https?://\S+", "https://words.example.org").rstrip("/")
SITE_NAME = _text("SITE_NAME", "Wizordle")
SUPPORT_EMAIL = _text("SUPPORT_EMAIL")
TIME_ZONE = _text("TIME_ZONE", "UTC")
LANGUAGE_CODE = "en"
USE_I18N = False
LOAD_SHIPPED_WORDS = True

_site = urlsplit(SITE_URL)
ALLOWED_HOSTS = _text("ALLOWED_HOSTS").replace(",", " ").split() or machine_hosts()
if _site.hostname:
    ALLOWED_HOSTS.append(_site.hostname)
    CSRF_TRUSTED_ORIGINS = [f"{_site.scheme}://{_site.netloc}"]

INSTALLED_APPS = [
    "core",
    "accounts",
    "game",
    "rooms",
    "leaderboard",
    "allauth",
    "allauth.account",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "config.middleware.RefusalMiddleware",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # An operator's own privacy and terms pages, or any other, go in the data folder.
        "DIRS": [DATA_DIR / "templates", ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["config.pages.tags"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "config.pages.context.site",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "config.storage.SiteStorage"},
}

# Storage and messaging

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_database_url = _shaped(
    "DATABASE_URL", "(postgres|postgresql|psql|pgsql|sqlite)://.*", "postgres://user:password@host/name"
)
_database: dict[str, Any] = (
    env.db_url_config(_database_url)
    if _database_url
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "wizordle.sqlite3"}
)
if _database["ENGINE"].endswith("sqlite3"):
    # A transaction that starts as a reader can't wait its turn to write: it fails.
    _options: dict[str, Any] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
else:
    _database["CONN_HEALTH_CHECKS"] = True
    _options = {
        "pool": {"min_size": 1, "max_size": 20, "timeout": 5, "reconnect_timeout": 2},
        "connect_timeout": 2,
    }
DATABASES = {"default": _database | {"OPTIONS": _options | _database.get("OPTIONS", {})}}

REDIS_URL = _shaped("REDIS_URL", "(rediss?|unix)://.*", "redis://host:6379/0")
CACHES: dict[str, Any] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}
if REDIS_URL:
    CACHES["default"] = {
        "BACKEND": "core.cache.ForgivingRedisCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {"socket_connect_timeout": 1, "socket_timeout": 1},
    }

CELERY_BROKER_URL = REDIS_URL or "memory://"
CELERY_TIMEZONE = TIME_ZONE
CELERY_TASK_IGNORE_RESULT = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BEAT_SCHEDULE_FILENAME = str(DATA_DIR / "beat-schedule")

# Accounts

AUTH_USER_MODEL = "accounts.Player"
AUTHENTICATION_BACKENDS = ["accounts.waiting.AccountsOnlyBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
# A guest's session is all that holds their history.
SESSION_COOKIE_AGE = 365 * 24 * 3600

_email_url = _shaped(
    "EMAIL_URL", r"(smtps?|smtp\+(tls|ssl)|[a-z]+mail)://.*", "smtp+tls://user:password@host:587"
)
vars().update(env.email_url_config(_email_url or "consolemail://"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = _text("DEFAULT_FROM_EMAIL", SUPPORT_EMAIL or f"wizordle@{_site.hostname or 'localhost'}")

ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "accounts.forms.SignInForm",
    "signup": "accounts.forms.SignUpForm",
    "add_email": "accounts.forms.NewEmailForm",
    "reset_password": "accounts.forms.ForgottenPasswordForm",
    "reset_password_from_key": "accounts.forms.NewPasswordForm",
}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*" if _email_url else "email", "password1*", "password2*"]
ACCOUNT_EMAIL_VERIFICATION = "mandatory" if _email_url else "none"
ACCOUNT_EMAIL_SUBJECT_PREFIX = f"[{SITE_NAME}] "
ACCOUNT_LOGIN_ON_EMAIL_CONFIRMATION = ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_CHANGE_EMAIL = True
# Lets two players ask for one address. The forms say whose it is.
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_USERNAME_MIN_LENGTH = 5

# Security

RATE_LIMITS = _text("WIZORDLE_RATE_LIMITS").lower() != "off"
# allauth's own figures for one address are within reach of a family, or a class.
_SIGN_IN_LIMITS = {
    "login": "120/m/ip",
    "login_failed": "60/m/ip,5/5m/key",
    "signup": "60/m/ip,200/h/ip",
    "confirm_email": "5/10m/key",
}
ACCOUNT_RATE_LIMITS = _SIGN_IN_LIMITS if RATE_LIMITS else False
TRUSTED_PROXIES = int(_shaped("TRUSTED_PROXIES", "[0-9]+", "1, a count of proxies", "0"))
METRICS_TOKEN = _text("METRICS_TOKEN")
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

if _site.scheme == "https":
    ACCOUNT_DEFAULT_HTTP_PROTOCOL = "https"
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    # Browsers ignore this header on plain HTTP, and complain of it in the console.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

_log_level = _shaped("LOG_LEVEL", "debug|info|warning|error|critical", "debug, info or warning", "info")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": _log_level.upper()},
    "loggers": {
        "django": {"handlers": []},
        # A refused guess is a 4xx, and no news.
        "django.request": {"level": "ERROR"},
        # It warns of every attempt while the database is away, which `core.faults` reports once.
        "psycopg.pool": {"level": "ERROR"},
        "daphne": {"level": "WARNING"},
    },
}
