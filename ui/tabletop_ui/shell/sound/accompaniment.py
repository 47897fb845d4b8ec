"""Gives a table's screen its speaker and its microphone."""

from tabletop.engine.values import Audience
from tabletop_ui.kit.run_scene import RunScene
from tabletop_ui.shell.runs.conductor import Conductor
from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.sound.blowing import Blowing
from tabletop_ui.shell.sound.effects import Effects
from tabletop_ui.shell.table.screen import TableScreen


def accompany(screen: TableScreen, conductor: Conductor, settings: Settings) -> None:
    """The whole room hears a sound, so a secret screen has none.

    The open screen goes on beneath it, unseen, and sounds what the public would have seen.
    """
    if screen.viewpoint.viewer is Audience.PUBLIC:
        Effects(screen, conductor, settings)
        if isinstance(screen.scene, RunScene) and "breath" in screen.scene.uses:
            Blowing(screen, screen.scene, conductor, settings)
