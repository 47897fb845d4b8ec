"""Fluss der Drachen, as the shell asks for it."""

from collections.abc import Sequence

from tabletop.engine.players import Player
from tabletop.engine.values import Seat
from tabletop.games.fluss_der_drachen.state import View
from tabletop_ui.games.fluss_der_drachen.art.dragons import Portrait
from tabletop_ui.games.fluss_der_drachen.art.gems import CaveCard
from tabletop_ui.games.fluss_der_drachen.panels import ClansPanel, KeyPanel
from tabletop_ui.games.fluss_der_drachen.reader import FlussReader
from tabletop_ui.games.fluss_der_drachen.scene import FlussScene
from tabletop_ui.games.fluss_der_drachen.soundtrack import FlussSoundtrack
from tabletop_ui.games.fluss_der_drachen.teacher import FlussTeacher
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.presentation import Frame, GamePanel, GameScene, Presentation, Standing
from tabletop_ui.kit.scaled import Scaled


class FlussPresentation(Presentation[View]):
    soundtrack = FlussSoundtrack()
    teacher = FlussTeacher()
    reader = FlussReader()

    def scene(self, players: Sequence[Player], frame: Frame[View]) -> GameScene[View]:
        return FlussScene(players, frame)

    def panels(self, scene: GameScene[View]) -> Sequence[GamePanel[View]]:
        return ClansPanel(scene), KeyPanel(scene)

    def portrait(self, view: View, seat: Seat, player: Player) -> Drawing:
        return Portrait(player.colour)

    def small_secret(self, view: View, seat: Seat) -> Drawing | None:
        clan, card = view.board.clans[seat], view.caves[seat]
        return Scaled(CaveCard.wanted(clan.half, card, clan.gems), 2) if card else None

    def standings(self, view: View) -> Sequence[Standing]:
        clans = view.board.clans
        seats = sorted(
            range(len(clans)), key=lambda s: (-len(clans[s].filled), -len(clans[s].gems))
        )
        return [
            Standing(
                seat,
                (
                    ("Cave halves filled", f"{len(clans[seat].filled)} of 2"),
                    ("Spare gems", str(len(clans[seat].gems))),
                ),
            )
            for seat in seats
        ]
