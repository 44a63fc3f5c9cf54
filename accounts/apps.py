from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts import heartbeat, sessions, sockets

        heartbeat.register()
        sessions.register()
        sockets.register()
