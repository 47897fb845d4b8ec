"""What the prompt says, in each state that a table can be in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from tabletop.engine.values import Seat
from tabletop_ui.kit import theme
from tabletop_ui.kit.presentation import AnyPresentation, AnyScene, Choice
from tabletop_ui.kit.text import Run
from tabletop_ui.shell.table.log_panel import sentence_runs
from tabletop_ui.shell.table.prompt_bar import Cue
from tabletop_ui.shell.table.result_card import verdict
from tabletop_ui.shell.table.viewpoint import Viewpoint


@dataclass(frozen=True)
class Cues:
    viewpoint: Viewpoint
    scene: AnyScene
    presentation: AnyPresentation
    play_from_here: Callable[[], object]
    back_to_game: Callable[[], object]
    show_result: Callable[[], object]
    go_private: Callable[[Seat], object]

    def now(self) -> Cue:
        return replace(self._cue(), tray=self.scene.tray())

    def _cue(self) -> Cue:
        viewpoint, table = self.viewpoint, self.viewpoint.table
        if not viewpoint.is_live:
            runs = sentence_runs(viewpoint.timeline.sentence(viewpoint.position), table.players)
            choices = (
                Choice("Play from here", self.play_from_here),
                Choice("Back to the game", self.back_to_game, main=True),
            )
            return Cue(runs, "history", choices, rim=theme.EMBER)
        if self.scene.untold and (suspense := self.scene.suspense()):
            return Cue(
                [Run(suspense, bold=True)], "eye-outline", [Choice("Skip", self.scene.settle)]
            )
        if table.outcome is not None:
            runs = [Run(self.scene.verdict() or verdict(table.outcome, table.players), bold=True)]
            icon = "trophy" if table.outcome.winners else "flag-checkered"
            return Cue(runs, icon, [Choice("Result", self.show_result, main=True)])
        if prompt := self.scene.prompt():
            seat = viewpoint.actor if prompt.seat is None else prompt.seat
            assert seat is not None
            if prompt.private and not viewpoint.sees_as(seat):
                return self._in_private(seat, prompt.lead)
            runs = [Run(f": {prompt.lead}", bold=True), Run(f"  {prompt.hint}".rstrip())]
            return self._for(seat, runs, prompt.choices)
        seat = table.to_act[0]
        if viewpoint.host.computers_wait:
            resume = Choice("Resume", viewpoint.host.resume, main=True, icon="play")
            return self._for(seat, [Run(" is waiting for play to resume.")], [resume])
        if seat == viewpoint.host.stood_in_for:
            return self._for(seat, [Run(" has handed this turn to the computer…")])
        return self._for(seat, [Run(" is playing…")])

    def _in_private(self, seat: Seat, lead: str) -> Cue:
        players = self.viewpoint.table.players
        is_alone = sum(player.computer is None for player in players) == 1
        label = "Begin" if is_alone else "Only I am looking"
        begin = Choice(label, partial(self.go_private, seat), main=True, icon="eye-outline")
        hint = "" if is_alone else "  Everyone else, look away."
        cue = self._for(seat, [Run(f": {lead}", bold=True), Run(hint)], [begin])
        return replace(cue, rim=theme.SECRET)

    def _for(self, seat: Seat, runs: Sequence[Run], choices: Sequence[Choice] = ()) -> Cue:
        player = self.viewpoint.table.players[seat]
        name = Run(player.name, theme.LIVERIES[player.colour].colour, bold=True)
        portrait = self.presentation.portrait(self.scene.frame.view, seat, player)
        if player.computer:
            return Cue([name, *runs], portrait, choices, rim=theme.DISABLED)
        return Cue([name, *runs], portrait, choices, player.edge)
