"""Dragon Hunters, as the shell asks for it."""

from collections import Counter
from collections.abc import Sequence

from tabletop.engine.players import Player
from tabletop.engine.values import Seat
from tabletop.games.dragon_hunters.state import Source, View
from tabletop_ui.games.dragon_hunters.figures import Portrait
from tabletop_ui.games.dragon_hunters.reader import DragonHuntersReader
from tabletop_ui.games.dragon_hunters.scene import DragonHuntersScene
from tabletop_ui.games.dragon_hunters.scores_panel import ScoresPanel
from tabletop_ui.games.dragon_hunters.soundtrack import DragonHuntersSoundtrack
from tabletop_ui.games.dragon_hunters.teacher import DragonHuntersTeacher
from tabletop_ui.games.dragon_hunters.turn_panel import TurnPanel
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.presentation import Frame, GamePanel, GameScene, Presentation, Standing

_HEADINGS: dict[Source, str] = {
    "road": "Roads",
    "city": "Cities",
    "cloister": "Cloisters",
    "forest": "Forests",
    "field": "Fields",
    "fairy": "Fairy",
    "dragon": "Dragons",
}


class DragonHuntersPresentation(Presentation[View]):
    soundtrack = DragonHuntersSoundtrack()
    teacher = DragonHuntersTeacher()
    reader = DragonHuntersReader()

    def scene(self, players: Sequence[Player], frame: Frame[View]) -> GameScene[View]:
        return DragonHuntersScene(players, frame)

    def panels(self, scene: GameScene[View]) -> Sequence[GamePanel[View]]:
        assert isinstance(scene, DragonHuntersScene)
        return ScoresPanel(scene), TurnPanel(scene)

    def portrait(self, view: View, seat: Seat, player: Player) -> Drawing:
        return Portrait(player.colour)

    def standings(self, view: View) -> Sequence[Standing]:
        """With a column for each thing that anyone scored."""
        board, won = view.board, Counter[tuple[Seat, Source]]()
        for earning in board.earnings:
            won[earning.seat, earning.source] += earning.points
        sources = [source for source in _HEADINGS if any(s == source for _, s in won)]
        return [
            Standing(
                seat,
                (
                    *((_HEADINGS[source], str(won[seat, source])) for source in sources),
                    ("Total", str(board.points[seat])),
                ),
            )
            for seat in sorted(range(board.seats), key=lambda seat: -board.points[seat])
        ]
