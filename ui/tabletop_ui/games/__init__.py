"""The registry of how each game looks: one line each."""

from tabletop_ui.games.drachenturm.presentation import DrachenturmPresentation
from tabletop_ui.games.dragon_hunters.presentation import DragonHuntersPresentation
from tabletop_ui.games.dragonstrike.presentation import DragonStrikePresentation
from tabletop_ui.games.fluss_der_drachen.presentation import FlussPresentation
from tabletop_ui.games.lava_dragon.presentation import LavaDragonPresentation
from tabletop_ui.kit.presentation import AnyPresentation

PRESENTATIONS: dict[str, AnyPresentation] = {
    "lava-dragon": LavaDragonPresentation(),
    "dragonstrike": DragonStrikePresentation(),
    "dragon-hunters": DragonHuntersPresentation(),
    "drachenturm": DrachenturmPresentation(),
    "fluss-der-drachen": FlussPresentation(),
}
