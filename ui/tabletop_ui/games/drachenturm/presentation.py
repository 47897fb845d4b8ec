"""Drachenturm, as the shell asks for it."""

from collections.abc import Sequence

from tabletop.engine.motion import SECOND
from tabletop.engine.players import Player
from tabletop.engine.values import Seat
from tabletop.games.drachenturm.state import View
from tabletop_ui.games.drachenturm.art.people import Portrait
from tabletop_ui.games.drachenturm.panels import TITLES, TaskPanel, TeamPanel
from tabletop_ui.games.drachenturm.reader import DrachenturmReader
from tabletop_ui.games.drachenturm.rescuing import role_of
from tabletop_ui.games.drachenturm.scene import DrachenturmScene
from tabletop_ui.games.drachenturm.soundtrack import DrachenturmSoundtrack
from tabletop_ui.games.drachenturm.teacher import DrachenturmTeacher
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.presentation import Frame, GamePanel, GameScene, Presentation, Standing


class DrachenturmPresentation(Presentation[View]):
    soundtrack = DrachenturmSoundtrack()
    teacher = DrachenturmTeacher()
    reader = DrachenturmReader()

    def scene(self, players: Sequence[Player], frame: Frame[View]) -> GameScene[View]:
        return DrachenturmScene(players, frame)

    def panels(self, scene: GameScene[View]) -> Sequence[GamePanel[View]]:
        return TeamPanel(scene), TaskPanel(scene)

    def portrait(self, view: View, seat: Seat, player: Player) -> Drawing:
        return Portrait(role_of(view.board, seat), player.colour)

    def standings(self, view: View) -> Sequence[Standing]:
        board, rescue = view.board, view.board.rescue
        assert rescue is not None
        spare = f"{(rescue.deadline - rescue.tick) / SECOND:.1f} s"
        together = ("Her falls", str(rescue.falls)), ("Time to spare", spare)
        return [
            Standing(seat, (("Played as", TITLES[role_of(board, seat)]), *together))
            for seat in board.holders
            if seat < board.setting.seats
        ]
