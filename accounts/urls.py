from allauth.account.views import password_set
from django.urls import include, path

from accounts import views
from accounts.blocks.views import unblock
from accounts.reauthentication import never_replayed
from accounts.signing_up import site_sends_mail
from core.server import routes

urlpatterns = [
    path("accounts/signup/", views.SignUpView.as_view(), name="account_signup"),
    path("accounts/confirm-email/", views.check_your_email, name="check_your_email"),
    path("accounts/password/set/", never_replayed(password_set), name="account_set_password"),
    path("accounts/", include("accounts.passkeys.urls")),
    path("accounts/", include("accounts.providers.urls")),
    path("", include("accounts.tokens.urls")),
    path("profile/", views.profile, name="profile"),
    path("profile/visibility/", views.set_visibility, name="profile_visibility"),
    path("profile/data/", views.download, name="download_data"),
    path("profile/delete/", views.delete, name="delete_player"),
    path("settings/", views.settings_page, name="settings"),
    path("settings/blocked/<int:block_id>/", unblock, name="unblock"),
    path("settings/locale/", views.set_locale, name="set_locale"),
]

routes.assign_lane(
    routes.PASSWORDS,
    "account_login",
    "account_change_password",
    "account_set_password",
    "account_reset_password_from_key",
    "delete_player",
    methods=("POST",),
)
routes.assign_lane(
    lambda: routes.MAIL if site_sends_mail() else routes.PASSWORDS,
    "account_signup",
    "account_email",
    "account_reset_password",
    "account_confirm_email",
    "check_your_email",
    # These go on to make the change that was waiting for them, which may be a change of address.
    "account_reauthenticate",
    "mfa_reauthenticate_webauthn",
    methods=("POST",),
)
routes.assign_lane(routes.MAIL, "reauthenticate_by_provider")
