from django.urls import path

from accounts.friends import pages

urlpatterns = [
    path("friends/", pages.friends_page, name="friends"),
    path("friends/new-link/", pages.renew_link, name="renew_friend_link"),
    path("f/<str:token>/", pages.friend_link, name="friend_link"),
]
