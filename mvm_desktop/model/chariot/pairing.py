"""Who faces whom when a group plays all at once.

Each member of the side with more in faces one opponent, and each of the other side at least one.
"""

from collections import Counter
from collections.abc import Collection, Iterable

Pairs = tuple[tuple[int, int], ...]


def _as_pairs(opponents: dict[int, int], larger: int) -> Pairs:
    """From each member of the larger side's one opponent."""
    return tuple(sorted((few, many) if larger else (many, few) for many, few in opponents.items()))


def pair_up(
    first: Collection[int], second: Collection[int], last: Iterable[tuple[int, int]] = ()
) -> Pairs:
    """Keep the last pairs where they can stand, and spread the rest evenly."""
    larger = int(len(second) > len(first))
    many, few = (sorted(second), sorted(first)) if larger else (sorted(first), sorted(second))
    opponents: dict[int, int] = {}
    load = Counter(dict.fromkeys(few, 0))
    before = [(pair[larger], pair[1 - larger]) for pair in last]
    for who in many:
        if known := [other for one, other in before if one == who and other in load]:
            opponents[who] = min(known, key=load.__getitem__)
            load[opponents[who]] += 1
    for who in many:
        if who not in opponents:
            opponents[who] = min(few, key=load.__getitem__)
            load[opponents[who]] += 1
    for idle in few:
        if not load[idle]:
            spare = max(reversed(many), key=lambda who: load[opponents[who]])
            load[opponents[spare]] -= 1
            opponents[spare], load[idle] = idle, 1
    return _as_pairs(opponents, larger)


def rearranged(pairs: Pairs, moved: int, onto: int) -> Pairs:
    """Put someone against an opponent, or in an ally's place. Everyone still faces somebody."""
    first, second = ({pair[side] for pair in pairs} for side in (0, 1))
    larger = int(len(second) > len(first))
    opponents = {pair[larger]: pair[1 - larger] for pair in pairs}
    if (moved in first) == (onto in first):
        swap = {moved: onto, onto: moved}
        return _as_pairs({swap.get(k, k): swap.get(v, v) for k, v in opponents.items()}, larger)
    many, few = (moved, onto) if moved in opponents else (onto, moved)
    left = opponents[many]
    if list(opponents.values()).count(left) == 1:
        opponents[max(who for who, other in opponents.items() if other == few)] = left
    opponents[many] = few
    return _as_pairs(opponents, larger)


def well_paired(pairs: Pairs, first: Collection[int], second: Collection[int]) -> bool:
    everyone = [{pair[side] for pair in pairs} for side in (0, 1)] == [set(first), set(second)]
    return everyone and len(pairs) == max(len(first), len(second))
