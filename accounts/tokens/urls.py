from django.urls import path

from accounts.tokens import views

urlpatterns = [
    path("profile/tokens/", views.tokens, name="tokens"),
    path("profile/tokens/<int:token_id>/revoke/", views.revoke, name="revoke_token"),
    path("profile/bot/", views.become_bot, name="become_bot"),
]
