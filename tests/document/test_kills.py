from mvm_desktop.storage import campaign_file
from tests.support.phone_kills import kill_with_phones
from tests.support.process_kills import kill_converting, kill_playing
from tests.support.studio_kills import kill_in_the_studio


def test_every_confirmed_action_outlives_a_kill(campaign, tmp_path):
    campaign_file.create(path := tmp_path / "game.mvm", campaign)
    confirmed = [kill_playing(path, seed, seed == 5, 0.2)[0] for seed in range(6)]
    assert sum(confirmed)


def test_a_killed_conversion_is_whole_or_undone_and_play_goes_on(tmp_path):
    kill_converting(path := tmp_path / "old.mvm", 0)
    kill_playing(path, 1)


def test_a_look_is_never_left_without_its_picture(format_1):
    confirmed, places = kill_in_the_studio(format_1, 1)
    assert confirmed and "in the studio" in places


def test_what_phones_were_told_outlives_a_kill_and_they_get_back_in(format_1):
    confirmed, places = kill_with_phones(format_1, 1)
    assert confirmed and "with phones playing" in places
