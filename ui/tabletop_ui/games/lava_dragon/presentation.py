"""Lava Dragon, as the shell asks for it."""

from collections.abc import Sequence

from tabletop.engine.players import Player
from tabletop.engine.values import Seat
from tabletop.games.lava_dragon.die import SQUARES_EACH
from tabletop.games.lava_dragon.state import View
from tabletop_ui.games.lava_dragon.panels import DiePanel, KnightsPanel
from tabletop_ui.games.lava_dragon.pieces import KnightPortrait
from tabletop_ui.games.lava_dragon.reader import LavaDragonReader
from tabletop_ui.games.lava_dragon.scene import LavaDragonScene
from tabletop_ui.games.lava_dragon.soundtrack import LavaDragonSoundtrack
from tabletop_ui.games.lava_dragon.teacher import LavaDragonTeacher
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.presentation import Frame, GamePanel, GameScene, Presentation, Standing


class LavaDragonPresentation(Presentation[View]):
    soundtrack = LavaDragonSoundtrack()
    teacher = LavaDragonTeacher()
    reader = LavaDragonReader()

    def scene(self, players: Sequence[Player], frame: Frame[View]) -> GameScene[View]:
        return LavaDragonScene(players, frame)

    def panels(self, scene: GameScene[View]) -> Sequence[GamePanel[View]]:
        return KnightsPanel(scene), DiePanel(scene)

    def portrait(self, view: View, seat: Seat, player: Player) -> Drawing:
        return KnightPortrait(player.colour)

    def standings(self, view: View) -> Sequence[Standing]:
        board = view.board
        seats = sorted(
            range(len(board.knights)), key=lambda s: (s != board.winner, -board.level_of(s))
        )
        return [
            Standing(
                seat,
                (
                    ("Level reached", f"{board.level_of(seat)} of {board.volcano.top}"),
                    ("Squares on the die", str(SQUARES_EACH - board.squares_left[seat])),
                ),
            )
            for seat in seats
        ]
