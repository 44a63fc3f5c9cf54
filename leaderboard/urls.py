from django.urls import path

from leaderboard import views
from leaderboard.ratings import views as ratings

urlpatterns = [
    path("leaderboard/", views.leaderboard, name="leaderboard"),
    path("leaderboard/ratings/", ratings.rating_board, name="rating_board"),
    path("players/<int:player_id>/", ratings.profile, name="player"),
]
