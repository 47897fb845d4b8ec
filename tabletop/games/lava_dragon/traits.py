"""What the lobby knows of Lava Dragon before its rules are loaded."""

from tabletop.engine.traits import Option, Traits

SHIPPED = ("classic", "twin-peaks", "spiral")

TRAITS = Traits(
    id="lava-dragon",
    title="Lava Dragon",
    blurb="Race up the volcano on a die you build as you go.",
    minutes=(10, 20),
    seats=(2, 3, 4),
    levels=("easy", "normal", "hard"),
    options=(
        Option(
            "volcano",
            "Volcano",
            "The mountain to climb: one of ours, or a file of your own.",
            default=SHIPPED[0],
            choices=SHIPPED,
            takes_file=True,
        ),
        Option(
            "explosion",
            "Volcanic Explosion",
            "On orange, you may knock a knight off instead of moving lava.",
            default=False,
        ),
        Option(
            "rope",
            "Climbing Rope",
            "One face of the die lets you climb a wall of any height.",
            default=False,
        ),
    ),
)
