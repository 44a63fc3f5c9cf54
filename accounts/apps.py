from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "accounts"
    verbose_name = "Players"

    def ready(self) -> None:
        from accounts import heartbeat, sessions, sockets
        from accounts.friends import receivers as friend_receivers
        from accounts.friends import sockets as friend_sockets

        heartbeat.register()
        sessions.register()
        sockets.register()
        friend_receivers.register()
        friend_sockets.register()
