"""What one web process counts, for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.005, 0.025, 0.1, 0.25, 1, 2.5, 10)

RESPONSES = Counter("wizordle_responses", "HTTP responses", ["lane", "status"])
RESPONSE_SECONDS = Histogram(
    "wizordle_response_seconds", "Time to answer, waiting included", ["lane"], buckets=_SECONDS
)
SOCKETS = Gauge("wizordle_sockets", "Open sockets in this process")
SOCKET_CLOSES = Counter("wizordle_socket_closes", "Sockets that the site closed", ["reason"])
ROOM_CHANGE_SECONDS = Histogram(
    "wizordle_room_change_seconds", "Time to store a room's change", buckets=_SECONDS
)
FAULTS = Counter("wizordle_faults", "Times that a service did not answer", ["service"])
