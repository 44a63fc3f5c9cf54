from django.urls import path

from accounts.admissions.views import admission_page
from accounts.links import views
from core.server import routes

urlpatterns = [
    path("me/", views.code_page, name="personal_code"),
    # Under /me/ and with no slash before its code, where proxies and our own log already hide it.
    path("me/welcome-<str:admission_code>/", admission_page, name="admission"),
    path("me/<str:personal_code>/", views.link_page, name="personal_link"),
    path("profile/link/", views.own_link_page, name="own_link"),
    path("profile/not-you/", views.not_you, name="not_you"),
]

routes.assign_lane(routes.PASSWORDS, "admission", methods=("POST",))
