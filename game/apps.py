from django.apps import AppConfig


class GameConfig(AppConfig):
    name = "game"
    verbose_name = "Word lists"

    def ready(self) -> None:
        from game import receivers

        receivers.register(self)
