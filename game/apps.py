from django.apps import AppConfig


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        from game import receivers
        from game.daily import admin  # noqa: F401
        from game.daily import receivers as daily_receivers

        receivers.register(self)
        daily_receivers.register(self)
