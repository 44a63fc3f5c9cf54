from django.urls import path

from game.stats import pages

urlpatterns = [
    path("stats/", pages.stats_page, name="stats"),
    path("stats/history/", pages.history, name="history"),
]
