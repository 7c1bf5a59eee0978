"""The order in which a group's pairs lie across the table."""

from mvm_desktop.model.chariot.views import TableView

Pairs = tuple[tuple[int, int], ...]


def left_to_right(table: TableView, pairs: Pairs) -> list[tuple[int, int]]:
    """All who face the same opponent are side by side."""
    few = int(len({pair[1] for pair in pairs}) < len({pair[0] for pair in pairs}))
    order = {who: place for place, who in enumerate(table.members)}
    return sorted(pairs, key=lambda pair: (order[pair[few]], order[pair[1 - few]]))
