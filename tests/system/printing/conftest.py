import ctypes

import pytest

from tests.system.printing.print_server import CUPSD, print_server


@pytest.fixture(scope="session")
def server():
    if not CUPSD.exists():
        pytest.fail("CUPS is not installed. On Debian, `python3 run.py test-system` installs it.")
    with print_server() as server, pytest.MonkeyPatch.context() as patch:
        for name, value in server.environment.items():
            patch.setenv(name, value)
        # libcups reads CUPS_SERVER only once, and an earlier test may have made a printer.
        ctypes.CDLL("libcups.so.2").cupsSetServer(server.address.encode())
        yield server


@pytest.fixture
def cups(server):
    yield server
    server.collect()
