"""Signing in, and mail."""

from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from config.settings.base import INSTALLED_APPS, RATE_LIMITS, SITE_ADDRESS, SITE_NAME, SUPPORT_EMAIL
from config.settings.environment import env, read_domains, read_matching, read_text

AUTH_USER_MODEL = "accounts.Player"
AUTHENTICATION_BACKENDS = ["accounts.waiting.AccountsOnlyBackend"]
# The features that hold players' rows, in the order in which they merge, export and forget them.
PLAYER_DATA = [
    "accounts.players.Profile",
    "accounts.admissions.players.Admissions",
    "accounts.links.players.Links",
    "accounts.tokens.players.Tokens",
    # Before friends, since a duel is locked before anyone is told, and the boards, of which it keeps some.
    "game.duels.players.Duels",
    "accounts.friends.players.Friends",
    # Before those that withdraw notices from the account.
    "accounts.notices.players.Notices",
    "accounts.push.players.Subscriptions",
    "game.packs.players.Packs",
    "game.challenges.players.Challenges",
    "game.play.players.Boards",
    "game.words.curation.players.WordReports",
    # The rest read the boards, so they come after them.
    "game.daily.players.Dailies",
    "game.coach.players.Coaching",
    "rooms.players.Rooms",
    "rooms.events.players.Events",
    "leaderboard.players.Leaderboards",
    # Before clubs, so that a card leads to homework if any waits.
    "clubs.homework.players.HomeworkData",
    "clubs.players.Clubs",
    # After clubs, where a guest who was blocked as a member must not be taken for a blocked newcomer.
    "accounts.blocks.players.Blocks",
    "accounts.flags.players.Flags",
]
# What can be reported, and where players meet those whom they report or block.
FLAG_KINDS = [
    "accounts.flags.kinds.PlayerKind",
    "game.packs.flags.PackKind",
    "clubs.flags.ClubKind",
    "game.challenges.flags.ChallengeKind",
]
VENUES = [
    "rooms.flags.Rooms",
    "clubs.flags.Clubs",
    "game.challenges.flags.Challenges",
    "accounts.meetings.Notices",
    "accounts.meetings.Blocked",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]
# For `accounts.moderation`, which can't import the word lists.
WORD_SCREEN = "game.words.screening.screen_for"
NICKNAME_RULES = "game.words.nicknames"
# With "accounts", play needs an account. With "closed", staff also make the accounts.
ACCESS = read_matching("WIZORDLE_ACCESS", "open|accounts|closed", "open, accounts or closed", "open").lower()
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
# A guest's session is all that holds their history.
SESSION_COOKIE_AGE = 365 * 24 * 3600
SESSION_ENGINE = "accounts.push.sessions"
# The browsers' push services, each with a pattern for its whole origin. The site posts nowhere else.
PUSH_SERVICES = {
    # The second is Google's too, and some builds of Chrome hand it out.
    "Google": r"https://(fcm\.googleapis|jmt17\.google)\.com",
    "Mozilla": r"https://updates\.push\.services\.mozilla\.com",
    "Apple": r"https://[a-z0-9-]{1,63}\.push\.apple\.com",
    "Microsoft": r"https://[a-z0-9-]{1,63}\.notify\.windows\.com",
}

_email_url = read_matching(
    "EMAIL_URL", r"(smtps?|smtp\+(tls|ssl)|[a-z]+mail)://.*", "smtp+tls://user:password@host:587"
)
_mail_server = env.email_url_config(_email_url or "dummymail://")
# django-environ reads smtps:// as STARTTLS, which is right only on the ports that are kept for that.
if _email_url.lower().startswith("smtps:") and _mail_server["EMAIL_PORT"] not in (25, 587, 2525, 2587):
    _mail_server |= {"EMAIL_USE_TLS": False, "EMAIL_USE_SSL": True}
vars().update(_mail_server)
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = read_text(
    "DEFAULT_FROM_EMAIL", SUPPORT_EMAIL or f"wizordle@{SITE_ADDRESS.hostname or 'localhost'}"
)

ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "accounts.forms.SignInForm",
    "signup": "accounts.forms.SignUpForm",
    "add_email": "accounts.forms.NewEmailForm",
    "reauthenticate": "accounts.forms.ConfirmPasswordForm",
    "change_password": "accounts.forms.ChangePasswordForm",
    "set_password": "accounts.forms.FirstPasswordForm",
    "reset_password": "accounts.forms.ForgottenPasswordForm",
    "reset_password_from_key": "accounts.forms.NewPasswordForm",
}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*" if _email_url else "email", "password1*", "password2*"]
ACCOUNT_EMAIL_VERIFICATION = "mandatory" if _email_url else "none"
ACCOUNT_EMAIL_SUBJECT_PREFIX = f"[{SITE_NAME}] "
ACCOUNT_LOGIN_ON_EMAIL_CONFIRMATION = ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_CHANGE_EMAIL = True
# Lets two players give one address, so that no form has to say that it is taken.
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_USERNAME_MIN_LENGTH = 5
ACCOUNT_REAUTHENTICATION_REQUIRED = True
ACCOUNT_REAUTHENTICATION_METHODS = ["password", "mfa"]
ACCOUNT_REAUTHENTICATION_TIMEOUT = 300

# allauth's own figures for one address are within reach of a family. These leave room for a school.
_SIGN_IN_LIMITS = {
    "login": "2000/m/ip",
    "login_failed": "1000/5m/ip,5/5m/key",
    "signup": "3000/h/ip",
    "confirm_email": "5/10m/key",
    "reset_password": "300/10m/ip,5/m/key",
    "reset_password_from_key": "600/10m/ip",
}
ACCOUNT_RATE_LIMITS = _SIGN_IN_LIMITS if RATE_LIMITS else False

# Passkeys

MFA_ADAPTER = "accounts.passkeys.forms.PasskeyAdapter"
MFA_FORMS = {
    "add_webauthn": "accounts.passkeys.forms.NewPasskeyForm",
    "login_webauthn": "accounts.passkeys.forms.SignInByPasskeyForm",
    "reauthenticate_webauthn": "accounts.passkeys.forms.ConfirmByPasskeyForm",
}
MFA_SUPPORTED_TYPES = ["webauthn"]
MFA_PASSKEY_LOGIN_ENABLED = True
# A site without mail can confirm no address. `accounts.credentials` closes the gap that this opens.
MFA_ALLOW_UNVERIFIED_EMAIL = True
MFA_RATE_LIMITS = {"webauthn_login": "4000/m/ip"} if RATE_LIMITS else False

# "Continue with…"


def _read_client(prefix: str, *also_needed: str) -> dict[str, str]:
    """The site's credentials at a provider, or nothing if none of the provider's variables is set."""
    names = [f"{prefix}_{name}" for name in ("CLIENT_ID", "CLIENT_SECRET", *also_needed)]
    missing = [name for name in names if not read_text(name)]
    if missing == names:
        return {}
    if missing:
        raise ImproperlyConfigured(f"{', '.join(names)} go together. Set {' and '.join(missing)} too.")
    return {"client_id": read_text(names[0]), "secret": read_text(names[1])}


SOCIALACCOUNT_PROVIDERS: dict[str, Any] = {}
_ASKED_OF_PROVIDERS = {"scope": ["openid", "email"], "oauth_pkce_enabled": True}
if _client := _read_client("GOOGLE"):
    # Without the prompt, a shared device would go on as whoever used Google on it last.
    _google = _ASKED_OF_PROVIDERS | {"auth_params": {"prompt": "select_account"}}
    SOCIALACCOUNT_PROVIDERS["google"] = {"APPS": [_client | {"name": "Google", "settings": _google}]}
if _client := _read_client("OIDC", "ISSUER"):
    _issuer = read_matching("OIDC_ISSUER", r"https?://[a-z0-9][^\s?#]*", "https://id.example.org").rstrip("/")
    if "{" in _issuer:
        raise ImproperlyConfigured("In OIDC_ISSUER, put your tenant's id or `common` in place of {tenantid}.")
    _issuer_host = str(urlsplit(_issuer).hostname)
    _openid = {
        # Accounts are stored under this, so a later provider's users can't be mistaken for this one's.
        "provider_id": _issuer_host,
        "name": read_text("OIDC_NAME", _issuer_host),
        "settings": _ASKED_OF_PROVIDERS | {"server_url": _issuer},
    }
    SOCIALACCOUNT_PROVIDERS["openid_connect"] = {"APPS": [_client | _openid]}

# A provider's code is loaded only on a site that uses it.
INSTALLED_APPS += [f"allauth.socialaccount.providers.{kind}" for kind in SOCIALACCOUNT_PROVIDERS]

SOCIALACCOUNT_ADAPTER = "accounts.providers.adapter.ProviderAdapter"
SOCIALACCOUNT_FORMS = {"signup": "accounts.providers.adapter.NicknameForm"}
SOCIALACCOUNT_AUTO_SIGNUP = False
# An address is taken from a provider only if the provider has confirmed it.
SOCIALACCOUNT_EMAIL_VERIFICATION = "none"
SOCIALACCOUNT_REQUESTS_TIMEOUT = 5

# If there are any, only a confirmed address in one of them makes an account. See `accounts.signing_up`.
SIGNUP_DOMAINS = read_domains("SIGNUP_DOMAINS")
if SIGNUP_DOMAINS and not (_email_url or SOCIALACCOUNT_PROVIDERS):
    raise ImproperlyConfigured(
        "SIGNUP_DOMAINS needs a way to confirm addresses. Set EMAIL_URL, or a provider "
        "(GOOGLE_CLIENT_ID or OIDC_ISSUER), or unset SIGNUP_DOMAINS."
    )
