from django.urls import path

from game.daily.pages import archive

urlpatterns = [path("daily/", archive, name="archive")]
