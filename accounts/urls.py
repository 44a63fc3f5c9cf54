from django.urls import path

from accounts import pages

urlpatterns = [
    path("accounts/confirm-email/", pages.check_your_email, name="check_your_email"),
    path("profile/", pages.profile, name="profile"),
    path("profile/data/", pages.download, name="download_data"),
    path("profile/delete/", pages.delete, name="delete_player"),
    path("settings/", pages.settings_page, name="settings"),
]
