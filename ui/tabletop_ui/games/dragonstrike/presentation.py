"""DragonStrike, as the shell asks for it."""

from collections.abc import Sequence

from tabletop.engine.players import Player
from tabletop.engine.values import MASTER, Seat
from tabletop.engine.words import counted
from tabletop.games.dragonstrike.rules.goals import HEROES_WIN
from tabletop.games.dragonstrike.state import View
from tabletop_ui.games.dragonstrike.art.tokens import Portrait
from tabletop_ui.games.dragonstrike.panels import HandPanel, PartyPanel, TimePanel
from tabletop_ui.games.dragonstrike.reader import DragonStrikeReader
from tabletop_ui.games.dragonstrike.scene import DragonStrikeScene
from tabletop_ui.games.dragonstrike.soundtrack import DragonStrikeSoundtrack
from tabletop_ui.games.dragonstrike.teacher import DragonStrikeTeacher
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.presentation import Frame, GamePanel, GameScene, Presentation, Standing

_FATES = {"in play": "Standing", "dead": "Fell", "gone": "Fell", "escaped": "Got away"}


class DragonStrikePresentation(Presentation[View]):
    soundtrack = DragonStrikeSoundtrack()
    teacher = DragonStrikeTeacher()
    reader = DragonStrikeReader()

    def scene(self, players: Sequence[Player], frame: Frame[View]) -> GameScene[View]:
        return DragonStrikeScene(players, frame)

    def panels(self, scene: GameScene[View]) -> Sequence[GamePanel[View]]:
        assert isinstance(scene, DragonStrikeScene)
        return PartyPanel(scene), HandPanel(scene)

    def banner(self, scene: GameScene[View]) -> GamePanel[View]:
        assert isinstance(scene, DragonStrikeScene)
        return TimePanel(scene)

    def portrait(self, view: View, seat: Seat, player: Player) -> Drawing:
        if seat == MASTER:
            return Portrait("dragon-master")
        hero = view.known.hero_of(seat)
        return Portrait(hero.kind if hero else "villager", player.colour)

    def standings(self, view: View) -> Sequence[Standing]:
        known = view.known
        heroes = [
            Standing(hero.seat, _row(hero.name, _FATES[hero.fate], str(len(hero.items))))
            for hero in known.heroes
        ]
        slain = sum(not figure.friendly and figure.hit_points == 0 for figure in known.figures)
        master = Standing(MASTER, _row("Dragon Master", f"Lost {counted(slain, 'monster')}", "–"))
        return [*heroes, master] if known.ending in HEROES_WIN else [master, *heroes]


def _row(role: str, fate: str, treasures: str) -> tuple[tuple[str, str], ...]:
    return ("Played", role), ("In the end", fate), ("Treasures", treasures)
