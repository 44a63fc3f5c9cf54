from django.urls import path
from django.views.generic import TemplateView

from core.server import routes
from website import health
from website.views import installing
from website.views.dashboard import dashboard
from website.views.duels import duels_page
from website.views.help import help_page

urlpatterns = [
    path("", dashboard, name="dashboard"),
    path("duels/", duels_page, name="duels"),
    path("help/", help_page, name="help"),
    path("privacy/", TemplateView.as_view(template_name="pages/privacy.html"), name="privacy"),
    path("terms/", TemplateView.as_view(template_name="pages/terms.html"), name="terms"),
    path("offline/", installing.offline, name="offline"),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("service-worker.js", installing.service_worker, name="service_worker"),
    path("healthz", health.healthz, name="healthz"),
    path("metrics", health.metrics, name="metrics"),
]

routes.assign_lane(routes.CHECKS, "healthz", "metrics")
