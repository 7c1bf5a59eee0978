"""A forecast in words. It is a sample, so it is rounded, and never says "always" or "never"."""

from mvm_desktop.strategy.odds import Forecast

# How much better an underdog must do against someone who never holds, for that to be said.
UPSET = 0.25


def _percent(chance: float) -> int:
    return 5 * round(chance * 20)


def _share(chance: float) -> str:
    percent = _percent(chance)
    return {0: "under 5%", 100: "over 95%"}.get(percent, f"about {percent}%")


def outlook(forecast: Forecast, side: int) -> str:
    wins, unheld, cost = forecast.wins[side], forecast.wins_unheld[side], forecast.cost[side]
    chance = f"Wins {_share(wins)} of the time"
    if wins < 0.5 and unheld - wins >= UPSET:
        return f"{chance}, or {_share(unheld)} if the others never hold"
    if not round(cost, 1):
        return f"{chance}, with suit points about level"
    return f"{chance}, {'losing' if cost > 0 else 'gaining'} about {abs(cost):.1f} suit points"


def stalemate(forecast: Forecast) -> str:
    rest = 1 - sum(forecast.wins)
    return f"A stalemate {_share(rest)} of the time" if _percent(rest) else ""
