from mvm_desktop.strategy.odds import Forecast
from mvm_desktop.ui.table.setup.outlook import outlook, stalemate


def test_a_sample_is_never_called_certain():
    forecast = Forecast((1, 0), (-2, 1.5), (1, 0))
    assert outlook(forecast, 0) == "Wins over 95% of the time, gaining about 2.0 suit points"
    assert outlook(forecast, 1) == "Wins under 5% of the time, losing about 1.5 suit points"


def test_an_underdog_who_beats_anyone_who_never_holds_is_not_written_off():
    forecast = Forecast((0.61, 0.01), (1, 4), (1, 0.91))
    assert outlook(forecast, 0) == "Wins about 60% of the time, losing about 1.0 suit points"
    assert outlook(forecast, 1).endswith("5% of the time, or about 90% if the others never hold")


def test_no_change_in_points_is_not_called_a_loss():
    forecast = Forecast((0.5, 0.35), (-0.04, 0.04), (0.5, 0.35))
    assert all(outlook(forecast, side).endswith("suit points about level") for side in (0, 1))


def test_what_the_two_chances_leave_over_is_named():
    assert stalemate(Forecast((0.5, 0.35), (0, 0), (0, 0))) == "A stalemate about 15% of the time"
    assert stalemate(Forecast((0.9, 0.09), (0, 0), (0, 0))) == ""
