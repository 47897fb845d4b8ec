"""Distances on a volcano, worked out from its levels alone and not by the game's own tables."""


def beside(space):
    column, row = ord(space[0]), int(space[1:])
    sides = (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)
    return [f"{chr(x)}{y}" for x, y in sides]


def reach(volcano, start, *, blocked=(), rise=1):
    """The fewest steps to each space that a knight can get to, climbing `rise` levels at most."""
    level, found, queue = volcano.level, {start: 0}, [start]
    for here in queue:
        for to in beside(here):
            is_open = to in level and to not in blocked and to not in found
            if is_open and 0 <= level[to] - level[here] <= rise:
                found[to] = found[here] + 1
                queue.append(to)
    return found


def to_summit(volcano, start, **limits):
    """The fewest steps to a highest space, or None if there is no way."""
    top, found = max(volcano.level.values()), reach(volcano, start, **limits)
    return min(
        (steps for space, steps in found.items() if volcano.level[space] == top), default=None
    )
