import pytest

from tests.support.phone_browser import Phone, start_chromium


@pytest.fixture
def new_phone(qtbot, tmp_path):
    """Each is a browser of its own. No page may have had an error, or broken its own policy."""
    phones = []

    def start():
        phones.append(Phone(qtbot, start_chromium(tmp_path / f"phone-{len(phones)}")))
        return phones[-1]

    yield start
    logged = []
    for phone in phones:
        logged += phone.driver.get_log("browser")
        phone.driver.quit()
    assert [each for each in logged if each["source"] in ("javascript", "security")] == []
