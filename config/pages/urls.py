from django.urls import path
from django.views.generic import TemplateView

from config.pages import app
from config.pages.dashboard import dashboard
from config.pages.help import help_page

urlpatterns = [
    path("", dashboard, name="dashboard"),
    path("help/", help_page, name="help"),
    path("privacy/", TemplateView.as_view(template_name="pages/privacy.html"), name="privacy"),
    path("terms/", TemplateView.as_view(template_name="pages/terms.html"), name="terms"),
    path("offline/", app.offline),
    path("manifest.webmanifest", app.manifest),
    path("service-worker.js", app.service_worker),
]
