"""The limits on what may reach the table."""

import time

MOST_CONNECTIONS = 128
MOST_PAGES_OF_ONE_PHONE = 3
MOST_MESSAGE_BYTES = 32 * 1024
# Past this, a message is not even read: the connection is closed, and the page says why.
MOST_FRAME_BYTES = 256 * 1024
# A page pings every five seconds.
SILENCE_SECONDS = 20


def headers(host: str) -> dict[str, str]:
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        f"connect-src ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    return {
        "Content-Security-Policy": policy,
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }


class Allowance:
    """A token bucket: `burst` at once, and then so many a second."""

    def __init__(self, burst: int, per_second: int) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._at = float(burst), time.monotonic()

    def take(self, cost: int = 1) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._at) * self._per_second)
        self._at = now
        if self._left < cost:
            return False
        self._left -= cost
        return True
