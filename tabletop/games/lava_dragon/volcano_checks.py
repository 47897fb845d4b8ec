"""Whether a volcano can be played on, with either variant or neither."""

from collections.abc import Iterator, Mapping

from tabletop.games.lava_dragon.volcano import STARTS, Space, Volcano, spread

Flaw = tuple[Space | None, str]


def flaws(volcano: Volcano) -> Iterator[Flaw]:
    """What is wrong, each with the space at fault if there is one."""
    pieces = len(volcano.lava) + STARTS
    if volcano.summit == volcano.foot:
        yield None, "The volcano is flat. It needs at least two levels."
    for start in volcano.starts:
        if start not in volcano.foot:
            yield start, f"The start at {start} is not on the lowest level."
        if start in volcano.lava:
            yield start, f"The start at {start} has lava on it."
    if not volcano.lava:
        yield None, "The volcano needs at least one lava block, marked *."
    if len(volcano.level) <= pieces:
        yield None, "The volcano is full: a lava block needs an empty space to move to."
    if volcano.holes and len(volcano.foot) < pieces:
        cause = (
            f"With holes, the lowest level needs {pieces} spaces: one for each knight and block."
        )
        yield None, f"{cause} Otherwise a knocked-off knight may have nowhere to land."
    roped = {space: steps + volcano.climbs[space] for space, steps in volcano.steps.items()}
    for ways, how in ((volcano.steps, ""), (roped, " by rope")):
        for space in _dead_ends(volcano, ways):
            yield space, f"A knight can get to {space}{how}, but not from there to the summit."


def _dead_ends(volcano: Volcano, ways: Mapping[Space, tuple[Space, ...]]) -> list[Space]:
    """Lava is no obstacle here, since any block can be moved."""
    # A knight who is knocked off may land anywhere on the lowest level.
    reached = spread(volcano.foot if volcano.holes else volcano.starts, ways.__getitem__)
    leading_up = spread(
        volcano.summit, lambda to: [here for here in volcano.neighbours[to] if to in ways[here]]
    )
    stranded = [space for space in volcano.level if space in reached and space not in leading_up]
    # The highest is where the climb gives out, so it is the one to mend.
    return sorted(stranded, key=lambda space: -volcano.level[space])
