"""What the lobby knows of Dragon Hunters before its rules are loaded."""

from tabletop.engine.traits import Option, Traits

TRAITS = Traits(
    id="dragon-hunters",
    title="Dragon Hunters",
    blurb="Lay tiles, set bait and bring the dragon down.",
    minutes=(45, 75),
    seats=(2, 3, 4, 5, 6),
    levels=("easy", "normal", "hard"),
    options=(
        Option(
            "tiles",
            "Tiles",
            "Fewer make a shorter game. Each kind of tile keeps its share.",
            default="all",
            choices=("all", 24, 40, 60),
            span=(10, 138),
        ),
        Option(
            "dragon",
            "The Princess & The Dragon",
            "Volcanoes, a hungry dragon, the fairy, portals and the princess.",
            default=True,
        ),
        Option(
            "hunters",
            "Dragon Hunters",
            "Lure the dragon with bait, and shoot it from a siege machine.",
            default=True,
        ),
        Option("forests", "Forests", "Forest tiles, woodsmen and boars.", default=False),
        Option("dual_dragon", "Dual Dragon", "A white dragon joins the red one.", default=False),
    ),
)
