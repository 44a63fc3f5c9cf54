from django.urls import path

from game.pages.board import board

urlpatterns = [path("games/<str:game_id>/", board, name="game")]
