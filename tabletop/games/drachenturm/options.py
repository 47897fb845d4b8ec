"""What can be agreed before a game."""

from tabletop.engine.traits import Option, Options
from tabletop.games.drachenturm.state import Obstacle, Setting
from tabletop.games.drachenturm.tiles import DRAGONS

PROMPTS: dict[Obstacle, str] = {
    "one-hand": "Keep your other hand behind your back.",
    "other-hand": "Use the hand that you do not write with.",
    "eyes-closed": "Close your eyes. One of you may look, and guide the others.",
    "pass-sliders": "At each new level, let go and take your neighbour’s slider.",
    "shoulder": "Keep one hand on your neighbour’s shoulder.",
    "silence": "Not a word until it is over.",
}
"""What the players are told before the rescue."""

OPTIONS = (
    Option(
        "beginners",
        "Beginners",
        "A turned dragon tile leaves the game, so the rescue gets at least two minutes.",
        default=True,
    ),
    Option(
        "dragons",
        "Dragon tiles",
        "With fewer than four, the game is easier still.",
        default=DRAGONS,
        choices=(DRAGONS, DRAGONS - 1, DRAGONS - 2),
    ),
    Option(
        "knights",
        "Computer knights",
        "They guard the edges for someone who plays alone.",
        default=2,
        choices=(0, 1, 2, 3),
    ),
    Option(
        "steady-hands",
        "Steady hands",
        "Drag each piece into place, or the scaffold collapses. Only with Beginners off.",
        default=False,
    ),
    Option("one-hand", "Pros: one hand", PROMPTS["one-hand"], default=False),
    Option("other-hand", "Pros: other hand", PROMPTS["other-hand"], default=False),
    Option(
        "eyes-closed",
        "Pros: eyes closed",
        "One of you guides the others, or the floor is blacked out for all.",
        default="off",
        choices=("off", "guided", "blackout"),
    ),
    Option("pass-sliders", "Pros: pass the sliders", PROMPTS["pass-sliders"], default=False),
    Option("shoulder", "Pros: hand on a shoulder", PROMPTS["shoulder"], default=False),
    Option("silence", "Pros: silence", PROMPTS["silence"], default=False),
)


def setting_for(seats: int, options: Options) -> Setting:
    beginners = bool(options["beginners"])
    return Setting(
        seats=seats,
        knights=int(options["knights"]) if seats == 1 else 0,
        dragons=int(options["dragons"]),
        beginners=beginners,
        steady_hands=bool(options["steady-hands"]) and not beginners,
        obstacles=tuple(name for name in PROMPTS if options[name] not in (False, "off")),
        blackout=options["eyes-closed"] == "blackout",
    )
