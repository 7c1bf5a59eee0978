from mvm_desktop.strategy.odds import Forecast
from mvm_desktop.ui.table.setup.outlook import outlook


def test_a_sample_is_never_called_certain():
    forecast = Forecast((1, 0), (-2, 1.5), (1, 0))
    assert outlook(forecast, 0) == "Wins over 95% of the time, gaining about 2.0 suit points"
    assert outlook(forecast, 1) == "Wins under 5% of the time, losing about 1.5 suit points"


def test_an_underdog_who_beats_anyone_who_never_holds_is_not_written_off():
    forecast = Forecast((0.61, 0.01), (1, 4), (1, 0.91))
    assert outlook(forecast, 0) == "Wins about 60% of the time, losing about 1.0 suit points"
    assert outlook(forecast, 1).endswith("5% of the time, or about 90% if the others never hold")
