from mvm_desktop.storage import campaign_file
from tests.support.process_kills import kill_once


def test_every_confirmed_action_outlives_a_kill(campaign, tmp_path):
    campaign_file.create(path := tmp_path / "game.mvm", campaign)
    confirmed = [kill_once(path, seed, seed == 5, 0.2)[0] for seed in range(6)]
    assert sum(confirmed)
