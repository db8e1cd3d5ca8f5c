"""Checks a port before anything slow is started for it."""

import errno
import socket
import time

LOOPBACK = "127.0.0.1"
# The web process of an `up` that was just killed takes a moment to let go.
RELEASE_SECONDS = 2


def require_free(host: str, port: int) -> None:
    from backend.services.errors import Refusal

    deadline = time.monotonic() + RELEASE_SECONDS
    while True:
        try:
            socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise Refusal(f"Port {port} on {host} cannot be used: {error.strerror}.") from error
            if time.monotonic() > deadline:
                raise Refusal(
                    f"Port {port} is already in use: stop what is using it, or choose another with --port."
                ) from error
            time.sleep(0.1)
        else:
            return
