"""The site itself: its address, apps, pages, security and log."""

from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF
from django.utils.translation import to_locale

from config.settings.environment import env, read_choices, read_matching, read_text
from core.paths import data_dir
from core.server.machine import machine_hosts
from game.languages import LANGUAGES as _LANGUAGES

django_stubs_ext.monkeypatch()

# In a wheel, templates and static files sit inside `config`; in a checkout, beside it.
_PACKAGE = Path(__file__).resolve().parents[1]
ASSETS_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
DATA_DIR = data_dir()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

# The site

DEBUG = env.bool("WIZORDLE_DEBUG", default=False)
SITE_URL = read_matching(
    "SITE_URL", r"https?://[^\s/?#]+/*", "https://words.example.org, with no path"
).rstrip("/")
SITE_NAME = read_text("SITE_NAME", "Wizordle")
SUPPORT_EMAIL = read_text("SUPPORT_EMAIL")
# `core.features` answers for these.
FEATURES_OFF = read_choices("WIZORDLE_OFF", ["vs", "duels", "challenges", "profiles", "packs"])
TIME_ZONE = read_text("TIME_ZONE", "UTC")
# Of the source's own text, the admin and the log. Django falls back on it for a text with no translation.
LANGUAGE_CODE = _SOURCE = "en"
LOAD_SHIPPED_WORDS = True
# The codes of the languages that new boards may be in. The first is the site's default.
WORD_LANGUAGES = read_choices("WIZORDLE_LANGUAGES", list(_LANGUAGES)) or list(_LANGUAGES)
LOCALE_PATHS = [ASSETS_DIR / "locale"]
FORMAT_MODULE_PATH = "core.formats"
# The locales of the pages: those of the site's languages that have a catalogue, the default first.
LANGUAGES = [
    (tag, _LANGUAGES[code].name)
    for code in WORD_LANGUAGES
    if (tag := _LANGUAGES[code].locale or code) == _SOURCE or (LOCALE_PATHS[0] / to_locale(tag)).is_dir()
] or [(_SOURCE, _LANGUAGES[_SOURCE].name)]
LANGUAGE_COOKIE_NAME = "locale"
# It wants English among the locales, which an operator may leave out.
SILENCED_SYSTEM_CHECKS = ["translation.E004"]

SITE_ADDRESS = urlsplit(SITE_URL)
ALLOWED_HOSTS = read_text("ALLOWED_HOSTS").replace(",", " ").split() or machine_hosts()
if SITE_ADDRESS.hostname:
    ALLOWED_HOSTS.append(SITE_ADDRESS.hostname)
    CSRF_TRUSTED_ORIGINS = [f"{SITE_ADDRESS.scheme}://{SITE_ADDRESS.netloc}"]

INSTALLED_APPS = [
    "core",
    "accounts",
    "game",
    "rooms",
    "leaderboard",
    "clubs",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    "website.admin.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

# For `rooms`, which can't import the clubs.
CLUB_OWNER_CHECK = "clubs.parties.owns_club_of"
CLUB_NAME_ON_CARD = "clubs.parties.name_on_card"
CLUB_FELLOW_HOLDERS = "clubs.parties.fellow_holders"
GAME_MODES = [
    "game.solo.modes.Solo",
    "game.daily.modes.Daily",
    "game.packs.modes.PackMode",
    "game.challenges.modes.ChallengeMode",
    "game.duels.modes.DuelMode",
    "game.coach.modes.Retry",
    "rooms.modes.Versus",
    "rooms.modes.Custom",
    "rooms.modes.PartyMode",
    "clubs.homework.modes.HomeworkMode",
    "clubs.homework.modes.PracticeMode",
]

MIDDLEWARE = [
    "core.server.proxies.ProxyAdviceMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "accounts.links.middleware.keep_codes_private",
    "csp.middleware.CSPMiddleware",
    "website.health.HealthCheckMiddleware",
    "accounts.tokens.middleware.no_cookies_with_a_token",
    "website.middleware.BrowsersLocaleMiddleware",
    "core.middleware.RefusingSessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "website.middleware.PlayerMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "core.middleware.RefusalMiddleware",
    "website.access.gate.GateMiddleware",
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
            "builtins": ["django.templatetags.i18n", "website.templatetags"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "website.context_processors.site",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "website.storage.SiteStorage"},
}

# Security

RATE_LIMITS = read_text("WIZORDLE_RATE_LIMITS").lower() != "off"
ALLAUTH_TRUSTED_PROXY_COUNT = int(read_matching("TRUSTED_PROXIES", "[0-9]+", "1, a count of proxies", "0"))
METRICS_TOKEN = read_text("METRICS_TOKEN")
# For a pack. Views that haven't asked for more are held to `core.server.routes.MOST_BODY_BYTES`.
DATA_UPLOAD_MAX_MEMORY_SIZE = 512 * 1024
# A pack's table has three for each of up to 1,000 rows.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 3100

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

if SITE_ADDRESS.scheme == "https":
    ACCOUNT_DEFAULT_HTTP_PROTOCOL = "https"
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # These ask for includeSubDomains and preload, which would bind the operator's other hosts too.
    SILENCED_SYSTEM_CHECKS += ["security.W005", "security.W021"]
else:
    # Browsers ignore this header on plain HTTP, and complain of it in the console.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

_log_level = read_matching("LOG_LEVEL", "debug|info|warning|error|critical", "debug, info or warning", "info")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "()": "core.logs.KeylessFormatter",
            "fmt": "{asctime} {levelname} {name}: {message}",
            "style": "{",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": _log_level.upper()},
    "loggers": {
        "django": {"handlers": []},
        # A refused guess is a 4xx, and no news.
        "django.request": {"level": "ERROR"},
        # These log every attempt while their service is away, which `core.faults` reports once.
        "channels_redis.pubsub": {"level": "CRITICAL"},
        "psycopg.pool": {"level": "ERROR"},
        # `core.server.proxies` reports it, with the remedy and without a traceback.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        "daphne": {"level": "WARNING"},
    },
}
