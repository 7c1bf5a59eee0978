from mvm_desktop import log
from mvm_desktop.model.cards import DECK
from mvm_desktop.ui.shell.crash import report_crash
from tests.support.contests import contest, play_round


def test_it_tells_what_was_done_and_holds_no_card_name_or_typing(launch, campaign, tmp_path):
    player = launch(contest(campaign, ["Makarakan"], ["Senneth"]))
    player.type("Narration", "Hush-hush")
    play_round(player)
    report_crash(player.window, KeyError("The Tower"))
    player.settle()
    text = log.log_path().read_text("utf-8")
    assert "moves.put_down" in text and "TableScreen" in text and "KeyError" in text
    secrets = [*map(str, DECK), "Makarakan", "Hush", campaign.name, str(tmp_path)]
    assert not [each for each in secrets if each in text]


def test_it_stays_small(home):
    for _ in range(6000):
        log.note_call(log.describe)
    sizes = [each.stat().st_size for each in home.iterdir()]
    assert len(sizes) == 2 and max(sizes) < log.MOST_BYTES + 100


def test_a_folder_that_cannot_be_written_is_no_error(home):
    home.write_text("A file in the way")
    log.note_start()
    assert home.read_text() == "A file in the way"
