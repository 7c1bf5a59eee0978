import pytest

from tests.system.printing.print_server import CUPSD, print_server


@pytest.fixture(scope="session")
def server():
    if not CUPSD.exists():
        pytest.fail("CUPS is not installed. On Debian, `python3 run.py test-system` installs it.")
    with print_server() as server, pytest.MonkeyPatch.context() as patch:
        # libcups reads these once, when the first printer is made.
        for name, value in server.environment.items():
            patch.setenv(name, value)
        yield server


@pytest.fixture
def cups(server):
    yield server
    server.collect()
