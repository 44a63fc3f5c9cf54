from importlib import import_module

from django.contrib.admin import apps


class AdminConfig(apps.AdminConfig):
    default_site = "website.admin.site.AdminSite"

    def ready(self) -> None:
        super().ready()
        import_module("website.admin.admissions")
        import_module("website.admin.rooms")
        import_module("rooms.events.admin")
        import_module("website.admin.groups").register(self)
