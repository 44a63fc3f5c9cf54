from django.urls import path

from game.coach import pages

urlpatterns = [
    path("helper/", pages.helper_page, name="helper"),
    path("review/<uuid:game_id>/", pages.review_page, name="review"),
]
