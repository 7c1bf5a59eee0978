from mvm_desktop.model.campaign import Game
from mvm_desktop.storage.settings import load_settings


def test_a_new_campaign_asks_only_a_name_and_games(launch, home):
    player = launch()
    player.click("New campaign…")
    player.type("Campaign name", "Neon <b>/ Rain")
    player.click("Games: Main Void Main")
    player.click("Create")
    assert player.context.store.document.path == home / "campaigns" / "Neon b Rain.mvm"
    assert (player.campaign.name, player.campaign.games) == (
        "Neon <b>/ Rain",
        (Game.MAIN_VOID_MAIN,),
    )
    assert launch().campaign.name == "Neon <b>/ Rain"


def test_a_copy_is_saved_opened_and_listed_as_recent(launch, campaign, tmp_path):
    player = launch(campaign)
    player.press("Ctrl+Shift+S")
    player.choose_file(tmp_path / "copy.mvm")
    player.press("Ctrl+O")
    player.choose_file(tmp_path / "copy.mvm")
    assert (player.context.store.document.path.name, player.campaign) == ("copy.mvm", campaign)
    player.click("Start screen")
    player.click("campaign")
    assert player.context.store.document.path.name == "campaign.mvm"


def test_the_windows_size_is_kept_without_closing_it(launch, campaign, qtbot):
    launch(campaign).resize(1301, 702)
    qtbot.waitUntil(lambda: load_settings().size == (1301, 702))
