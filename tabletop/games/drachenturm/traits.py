"""What the lobby knows of Drachenturm before its rules are loaded."""

from tabletop.engine.traits import Traits
from tabletop.games.drachenturm.options import OPTIONS

TRAITS = Traits(
    id="drachenturm",
    title="Drachenturm",
    blurb="Build the scaffold together and rescue the princess.",
    minutes=(10, 15),
    seats=(1, 2, 3, 4),
    levels=("easy", "normal", "hard"),
    options=OPTIONS,
)
