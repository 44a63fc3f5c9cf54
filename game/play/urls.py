from django.urls import path

from game.play.views import board

urlpatterns = [path("games/<str:game_id>/", board, name="game")]
