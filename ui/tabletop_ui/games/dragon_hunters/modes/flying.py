"""The choices round a dragon: which one, where it steps, who aims, and by which bait."""

from functools import partial

from PySide6.QtCore import QRectF

from tabletop.engine.words import counted
from tabletop.games.dragon_hunters.grid import SIDES, Square, distance, neighbours, whereabouts
from tabletop.games.dragon_hunters.hunters.bait import nearest
from tabletop.games.dragon_hunters.hunters.moves import Shoot, TakeAim
from tabletop.games.dragon_hunters.hunters.odds import SIGNS, are_too_few
from tabletop.games.dragon_hunters.hunters.shots import animals_for, next_aim, possible_aims
from tabletop.games.dragon_hunters.princess.flight import STEPS
from tabletop.games.dragon_hunters.princess.moves import PickDragon, StepDragon
from tabletop_ui.games.dragon_hunters.hunt import odds
from tabletop_ui.games.dragon_hunters.hunt_marks import TOO_FEW, Arrow, Chance
from tabletop_ui.games.dragon_hunters.marks import Beacon, Outline
from tabletop_ui.games.dragon_hunters.modes.mode import Mode
from tabletop_ui.games.dragon_hunters.places import Layer, middle, put, square_at
from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.presentation import Choice, Prompt, Target
from tabletop_ui.kit.shapes import shifted
from tabletop_ui.kit.sight import target_under_finger
from tabletop_ui.kit.sprite import Sprites


class _SquaresMode(Mode):
    """Each target is a whole tile, which glows."""

    def sprites(self) -> Sprites:
        for target in self.targets():
            yield ("glow", target.at), put(Outline(theme.LEGAL, True), target.at, Layer.MARKS)

    def tap(self, at: Point) -> bool:
        on_the_tile = (each for each in self.targets() if square_at(each.at) == square_at(at))
        if target := next(on_the_tile, None) or target_under_finger(self.scene, at):
            target.act()
        return target is not None

    def overview(self) -> QRectF | None:
        return self.around_the_targets()

    def _about_the_shot(self, hint: str) -> str:
        return f"{TOO_FEW}." if are_too_few(self.board.supply) else hint


class PickingMode(_SquaresMode):
    def prompt(self) -> Prompt:
        deed = "jumps to the volcano" if self.board.turn.tile_has("volcano") else "flies"
        return Prompt(f"which dragon {deed}?", "", [Choice(t.label, t.act) for t in self.targets()])

    def targets(self) -> list[Target]:
        return [
            Target(
                f"{move.dragon.title()} dragon",
                middle(self.board.dragons[move.dragon]),
                partial(self.scene.play, move),
            )
            for move in self.offered(PickDragon)
        ]


class SteppingMode(_SquaresMode):
    @property
    def here(self) -> Square:
        return self.board.turn.flying().trail[-1]

    def prompt(self) -> Prompt:
        meals = nearest(self.board, self.here)
        to = self.offered(StepDragon)[0].to
        lures = [
            m for m in meals if distance(to, m.spot.square) < distance(self.here, m.spot.square)
        ]
        smell = f"It smells a {lures[0].animal}. " if lures else ""
        left = counted(STEPS - self.board.turn.flying().steps, "step")
        return Prompt(f"fly the dragon. {left} left.", f"{smell}Tap an arrow.")

    def sprites(self) -> Sprites:
        yield from super().sprites()
        for move in self.offered(StepDragon):
            arrow = Arrow(neighbours(self.here).index(move.to))
            # At the near edge, so that it does not hide who would be eaten.
            back = (self.here.x - move.to.x) * 34, (self.here.y - move.to.y) * 34
            yield ("arrow", move.to), put(arrow, shifted(middle(move.to), *back), Layer.TOKENS)

    def targets(self) -> list[Target]:
        return [
            Target(
                f"Fly {SIDES[neighbours(self.here).index(move.to)]}",
                middle(move.to),
                partial(self.scene.play, move),
            )
            for move in self.offered(StepDragon)
        ]

    def tap(self, at: Point) -> bool:
        """Even where it cannot go, so that the rules say why not."""
        square = square_at(at)
        is_near = 0 < max(abs(square.x - self.here.x), abs(square.y - self.here.y)) <= 1
        if is_near:
            self.scene.play(StepDragon(square))
        return is_near

    def overview(self) -> None:
        """The arrows are round the dragon, which is the focus."""


class AimingMode(_SquaresMode):
    hunter: Square | None = None
    """Once he is picked, if he has two dragons in range."""
    gives_odds = True

    def prompt(self) -> Prompt:
        if self._is_picking_a_hunter():
            return Prompt(
                "choose the hunter who shoots.", self._about_the_shot("Tap a glowing one.")
            )
        choices = [Choice(target.label, target.act) for target in self.targets()]
        back = [Choice("Back", partial(self._pick, None))] if self.hunter else []
        return Prompt("aim at which dragon?", self._about_the_shot(""), [*back, *choices])

    def sprites(self) -> Sprites:
        yield from super().sprites()
        for target in self.targets():
            yield ("beacon", target.at), put(Beacon(), target.at, Layer.TOKENS)
        if "odds" not in self.scene.aids_off:
            for at, chance in self._odds().items():
                yield ("odds", at), put(Chance(chance), middle(at), Layer.WORDS)

    def targets(self) -> list[Target]:
        if self._is_picking_a_hunter():
            return [
                Target(f"Hunter {whereabouts(at)}", middle(at), partial(self._pick, at))
                for at in self._hunters()
            ]
        return [
            Target(
                f"{aim.dragon.title()} dragon",
                middle(self.board.dragons[aim.dragon]),
                partial(self.scene.play, aim),
            )
            for aim in self.offered(TakeAim)
            if self.hunter in (None, aim.hunter)
        ]

    def _odds(self) -> dict[Square, str]:
        """By target: a hunter's best, or those against each dragon."""
        board, shown = self.board, dict[Square, str]()
        for aim in sorted(possible_aims(board), key=lambda aim: aim.distance):
            is_offered = aim.seat == self.scene.frame.actor and self.hunter in (None, aim.hunter)
            if is_offered and (animals := animals_for(board, aim.hunter)):
                target = aim.hunter if self._is_picking_a_hunter() else board.dragons[aim.dragon]
                shown.setdefault(target, odds(board, animals, aim.distance))
        return shown

    def _is_picking_a_hunter(self) -> bool:
        return len(self._hunters()) > 1 and self.hunter is None

    def _hunters(self) -> list[Square]:
        return list(dict.fromkeys(aim.hunter for aim in self.offered(TakeAim)))

    def _pick(self, hunter: Square | None) -> None:
        aims = [aim for aim in self.offered(TakeAim) if aim.hunter == hunter]
        if len(aims) == 1:
            self.scene.play(*aims)
        else:
            self.hunter = hunter
            self.changed()


class ShootingMode(_SquaresMode):
    gives_odds = True

    def prompt(self) -> Prompt:
        choices = [
            Choice(self._label(move), partial(self.scene.play, move))
            for move in self.offered(Shoot)
        ]
        return Prompt("which bait counts?", self._about_the_shot("They are equally near."), choices)

    def targets(self) -> list[Target]:
        return [
            Target(
                self._label(Shoot(bait.animal)),
                middle(bait.spot.square),
                partial(self.scene.play, Shoot(bait.animal)),
            )
            for bait in nearest(self.board, next_aim(self.board).hunter)
        ]

    def _label(self, move: Shoot) -> str:
        if "odds" in self.scene.aids_off:
            return f"{move.animal.title()}: needs a {SIGNS[move.animal]}"
        chance = odds(self.board, [move.animal], next_aim(self.board).distance)
        return f"{move.animal.title()}: {chance} to hit"
