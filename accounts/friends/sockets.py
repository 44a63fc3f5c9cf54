from typing import Any

socket_urls: dict[str, Any] = {}
