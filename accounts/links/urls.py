from django.urls import path

from accounts.links import views

urlpatterns = [
    path("me/", views.code_page, name="personal_code"),
    path("me/<str:personal_code>/", views.link_page, name="personal_link"),
    path("profile/link/", views.own_link_page, name="own_link"),
    path("profile/not-you/", views.not_you, name="not_you"),
]
