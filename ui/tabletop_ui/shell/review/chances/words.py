"""Chances and swings in words and figures."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.review.analysis import Analysis, Kind, Swing
from tabletop_ui.kit import theme
from tabletop_ui.kit.text import Run
from tabletop_ui.shell.review.chances.teams import Team

CHOICE, LUCK, HANDS = theme.EMBER_LIGHT, "#7FD8DE", theme.PARCHMENT

_UNSPLIT: dict[Kind, str] = {
    "run": "Down to the players’ hands",
    "veiled": "Judged once the game is over",
    "slight": "Too slight to judge in so long a game",
    "pending": "Not judged yet",
}


class Cause(NamedTuple):
    name: str
    amount: float
    colour: str
    icon: str


def percent(chance: float) -> str:
    """Only a game that is over is rounded to all or nothing."""
    whole = round(100 * chance)
    return "<1%" if whole == 0 < chance else ">99%" if whole == 100 and chance < 1 else f"{whole}%"


def signed(change: float) -> str:
    """In percentage points."""
    points = round(100 * change)
    return f"{points:+}".replace("-", "−") if points else "0"


def causes(analysis: Analysis, swing: Swing, names: Sequence[str]) -> list[Cause]:
    """What moved the chance of the swing's subject. There are none until it has been judged."""
    side = analysis.subject(swing)
    if swing.kind == "run":
        return [Cause("The players’ hands", swing.change[side], HANDS, "hand-back-right")]
    if swing.kind != "judged" or swing.seat is None:
        return []
    if swing.missed > 2 * abs(swing.change[side]):
        return [Cause("Choice: a chance missed", -swing.missed, CHOICE, "head-lightbulb")]
    # Luck takes up the rounding, so that the figures on show add up.
    chosen = round(swing.chosen(side), 2)
    luck = round(round(swing.change[side], 2) - chosen, 2)
    if not chosen:
        return [Cause("All luck", luck, LUCK, "dice-5")]
    if analysis.side_of(swing.seat) != side:
        whose = f"{'Helped' if chosen > 0 else 'Hurt'} by {names[swing.seat]}"
    else:
        whose = "No better choice" if chosen < 0 and swing.better is None else "Choice"
    found = [Cause(whose, chosen, CHOICE, "head-lightbulb"), Cause("Luck", luck, LUCK, "dice-5")]
    return [cause for cause in found if cause.amount]


def split(analysis: Analysis, swing: Swing, names: Sequence[str]) -> str:
    if swing.kind != "judged":
        return _UNSPLIT[swing.kind]
    found = causes(analysis, swing, names)
    return " · ".join(f"{cause.name} {signed(cause.amount)}" for cause in found)


def advice(swing: Swing, names: Sequence[str]) -> tuple[Run, ...]:
    """The better move, if there was one."""
    if swing.better is None or swing.seat is None:
        return ()
    name, gain = names[swing.seat], signed(swing.missed)
    words = swing.better.words or f"view as {name} to see the move"
    return Run(f"Better for {name} ({gain}): ", CHOICE, bold=True), Run(f"{words}.", CHOICE)


def caption(
    analysis: Analysis, swing: Swing | None, at: int, teams: Sequence[Team], names: Sequence[str]
) -> tuple[Run, ...]:
    """One line on the swing that the timeline stands in, or on the better move that lay ahead."""
    if swing is None:
        return (Run("Tap the graph to go there.", theme.QUIET),)
    if swing.better and swing.crux == at:
        return advice(swing, names)
    if swing.size < 0.005 and swing.better is None:
        return (Run("This moved the chances very little.", theme.QUIET),)
    side = analysis.subject(swing)
    who = Run(f"{teams[side].name} {signed(swing.change[side])}  ", teams[side].colour, bold=True)
    return who, Run(split(analysis, swing, names), theme.QUIET)
