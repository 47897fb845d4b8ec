"""The registry of how each game looks: one line each, loaded when it is first shown."""

from tabletop.engine.registry import Registry
from tabletop_ui.kit.presentation import AnyPresentation

PRESENTATIONS = Registry[AnyPresentation](
    __name__,
    {
        "lava-dragon": "lava_dragon.presentation.LavaDragonPresentation",
        "dragonstrike": "dragonstrike.presentation.DragonStrikePresentation",
        "dragon-hunters": "dragon_hunters.presentation.DragonHuntersPresentation",
        "drachenturm": "drachenturm.presentation.DrachenturmPresentation",
        "fluss-der-drachen": "fluss_der_drachen.presentation.FlussPresentation",
    },
)
