"""A figure's turn: pointing at the board, choosing from its actions, and confirming."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from tabletop.engine.words import uncapital
from tabletop.games.dragonstrike import moves, previews
from tabletop.games.dragonstrike.content.cards import Card
from tabletop.games.dragonstrike.content.grid import Edge, Square
from tabletop.games.dragonstrike.events import fates, story, world
from tabletop.games.dragonstrike.figures import Item, Name
from tabletop.games.dragonstrike.offers import Group, describe, task
from tabletop.games.dragonstrike.plans import Plan, is_aimed_at
from tabletop.games.dragonstrike.space.reach import free_corners
from tabletop.games.dragonstrike.state import View
from tabletop_ui.games.dragonstrike import actions, showing
from tabletop_ui.games.dragonstrike.actions import KINDS, Intent
from tabletop_ui.games.dragonstrike.figures import hand
from tabletop_ui.games.dragonstrike.guesses import (
    aimed_anew,
    is_worth_asking,
    likely_move,
    likely_use,
)
from tabletop_ui.games.dragonstrike.modes import Aim, Mode
from tabletop_ui.games.dragonstrike.readings import notes_on
from tabletop_ui.games.dragonstrike.repertoire import Repertoire, likeliest, repertoires
from tabletop_ui.games.dragonstrike.talking import own_feat
from tabletop_ui.kit.presentation import Choice, GameScene, Prompt, Target, Tray
from tabletop_ui.kit.sprite import Sprites

_SURPRISES = (
    fates.MonsterRevealed,
    world.TrapSprung,
    story.TwistCame,
    story.FixtureRead,
    story.AdviceGiven,
)


def ordering(scene: GameScene[View], changed: Callable[[], None]) -> Mode:
    able = repertoires(scene.frame)
    first = likeliest(scene.frame.view, able)
    return Ordering(scene, changed, able, first) if first else _NothingToDo(scene, changed)


class _NothingToDo(Mode):
    def prompt(self) -> Prompt:
        end = Choice("End turn", partial(self.scene.play, moves.EndTurn()), main=True)
        is_masters = self.known.turn is not None and self.known.turn.phase == "master"
        return Prompt(f"{'end your turn' if is_masters else task(self.known)}.", "", [end])


class Ordering(Mode):
    """It goes from a figure, by way of a menu or an intent to be aimed, to a plan to confirm."""

    def __init__(
        self,
        scene: GameScene[View],
        changed: Callable[[], None],
        able: dict[Name, Repertoire],
        first: Repertoire,
    ) -> None:
        super().__init__(scene, changed)
        self._able, self._can = able, first
        self._menu: Tray | None = None
        self._intent: Intent | None = None
        self._plan: Plan | None = None
        self._others: Sequence[Plan] = ()
        self._aim: Aim | None = None
        """What was tapped to make the plan. A second tap on it confirms."""

    @property
    def figure(self) -> Name:
        return self._can.figure.name

    def prompt(self) -> Prompt:
        can, cancel = self._can, Choice("Cancel", self._clear)
        if (plan := self._plan) is not None:
            verb = plan.offer.label.split()[0]
            choices = [cancel, *self._refinement(plan), Choice(verb, self._commit, main=True)]
            return Prompt(f"{uncapital(plan.label)}?", actions.caution(plan), choices)
        if self._intent is not None:
            about = actions.description(Plan(self._intent.offers[0], self.known))
            return Prompt(f"tap where to aim {self._intent.label}.", about, [cancel])
        choices = [Choice("Actions", self._show_kinds)] if can.offers else []
        if not can.figure.friendly:
            choices.insert(0, Choice("Computer plays", self.scene.handed_over.emit))
        leaving = [o.move for o in can.offers if o.group == "leave" and not o.warning]
        is_idle = not (can.reach or can.inviting or leaving or len(self._able) > 1)
        choices.append(Choice("End turn", partial(self.scene.play, moves.EndTurn()), is_idle))
        choices += [Choice("Leave", partial(self.scene.play, move), True) for move in leaving]
        return Prompt(f"{can.task}.", self._hint(), choices)

    def tray(self) -> Tray | None:
        return self._menu

    def tap(self, square: Square, edge: Edge | None) -> bool:
        figure = self.known.occupant.get(square)
        if self._plan is not None and (edge or square) == self._aim:
            self._commit()
        elif self._intent is not None:
            self._aim_at(self._intent, square, edge)
        elif edge is not None or figure is None or figure.name not in self._able:
            return self._point_at(square, edge)
        elif figure.name == self.figure and self._can.offers:
            self._show_kinds()
        else:
            self._can = self._able[figure.name]
            self._clear()
        return True

    def can_play(self, held: Card | Item) -> bool:
        return any(actions.plays(offer, held) for offer in self._can.offers)

    def play_card(self, held: Card | Item) -> None:
        """Begin to use a card of the figure in hand, or say why it cannot be used."""
        uses = (offer for offer in self._can.offers if actions.plays(offer, held))
        if usable := actions.intents(self.known, uses):
            self._take_up(usable[0])
        else:
            self._explain(likely_use(self.known, self.figure, held))

    def targets(self) -> Sequence[Target]:
        offers = self._intent.offers if self._intent else self._can.inviting
        labels: dict[Aim, str] = {aim: o.label for o in offers if (aim := o.edge or o.square)}
        if self._intent is None:
            known = self.known
            others: dict[Aim, str] = {square: f"Move to {square}" for square in self._can.reach}
            others |= {chest.square: "Chest" for chest in known.chests}
            others |= {thing.square: thing.name for thing in known.fixtures}
            others |= {bars.edge: "Portcullis" for bars in known.portcullises}
            labels = others | {figure.square: figure.name for figure in known.in_play} | labels
        return [
            Target(label, showing.point_of(aim), partial(self.tap, *_as_tapped(aim)))
            for aim, label in labels.items()
        ]

    def highlights(self) -> Sprites:
        is_acting = (
            self._plan is not None and self._plan.offer.group != "walk" and not self._plan.walk
        )
        if self._intent is None and not is_acting:
            others = [can.figure for can in self._able.values() if can is not self._can]
            yield from showing.possibilities(self.known, self._can, others)
        elif self._intent is not None and self._plan is None:
            yield from showing.aims(self.known, self._intent.offers)
        if self._plan is not None:
            yield from showing.preview(self.known, self._plan, self.scene.players)

    def _hint(self) -> str:
        if self._can.figure.kind == "teraptus" and self.view.secrets is None:
            return "His spells are behind the curtain."
        if self.known.goal_met and self._can.figure.friendly:
            is_there = self._can.figure.square in self.known.face.exits
            return "This is the way out!" if is_there else "Head for an exit!"
        return "Or tap another monster." if len(self._able) > 1 else ""

    def _point_at(self, square: Square, edge: Edge | None) -> bool:
        if plans := self._can.plans_at(square, edge):
            self._propose(plans[0], edge or square, plans)
            return True
        self._clear()
        other, secrets = self.known.occupant.get(square), self.view.secrets
        if other is None and secrets and notes_on(self.known, secrets, square):
            return False
        if edge is not None or other is None or other.friendly != self._can.figure.friendly:
            self._explain(likely_move(self.known, self.figure, edge or square))
        # A tap on a figure may also be a wish to read its card.
        return other is None

    def _aim_at(self, intent: Intent, square: Square, edge: Edge | None) -> None:
        known, model = self.known, intent.offers[0].move
        aims: list[Aim] = [edge, square] if edge else [square]
        for aim in aims:
            exact = (o for o in intent.offers if aim in (o.edge, o.square))
            near = (o for o in intent.offers if is_aimed_at(known, o, aim))
            if offer := next(exact, None) or next(near, None):
                self._propose(Plan(offer, known), edge or square)
                return
        astray = aimed_anew(model, square, edge)
        if astray is None or not self._explain(astray):
            self.scene.noticed.emit("Tap something that glows, or Cancel.")

    def _explain(self, move: moves.Listed) -> bool:
        """Say why the move is refused, if it is."""
        if (refusal := previews.refusal(self.view, move)) is not None:
            self.scene.noticed.emit(refusal)
        return refusal is not None

    def _propose(self, plan: Plan, aim: Aim | None = None, others: Sequence[Plan] = ()) -> None:
        self._plan, self._aim, self._others, self._menu = plan, aim, others, None
        self.changed()

    def _refinement(self, plan: Plan) -> list[Choice]:
        move = plan.offer.move
        if isinstance(move, moves.Walk) and self._can.figure.corner:
            return [Choice("Turn him", partial(self._turn_dragon, move))]
        others = [other for other in self._others if other is not plan]
        talk = [
            Choice("Question", partial(self._propose, other, self._aim, self._others))
            for other in others
            if is_worth_asking(self.known, other.offer.move)
        ]
        return [Choice("Other…", self._show_others), *talk] if others else []

    def _turn_dragon(self, walk: moves.Walk) -> None:
        known = self.known
        corners = list(free_corners(known, walk.to, self._can.figure))
        corner = corners[corners.index(previews.corner(known, walk) or corners[0]) - 1]
        self._propose(Plan(describe(known, replace(walk, corner=corner)), known), walk.to)

    def _commit(self) -> None:
        plan, scene = self._plan, self.scene
        assert plan is not None
        move = plan.offer.move
        if isinstance(move, moves.ProposeFeat):
            scene.words_wanted.emit(own_feat(scene, move))
            return
        if plan.walk is not None:
            scene.play(plan.walk)
            if (excuse := self._reason_to_stop(plan)) is not None:
                scene.noticed.emit(excuse)
                return
        scene.play(move)

    def _reason_to_stop(self, plan: Plan) -> str | None:
        """Once its walk has been made, why the rest of a plan is dropped, if it is."""
        dropped = f"{self.figure} did not {uncapital(plan.offer.label)}"
        if any(isinstance(event, _SURPRISES) for event in self.scene.frame.news):
            return f"Something turned up on the way, so {dropped}."
        refusal = previews.refusal(self.view, plan.offer.move)
        return refusal and f"{dropped}. {refusal}"

    def _clear(self) -> None:
        self._plan = self._aim = self._intent = self._menu = None
        self.changed()

    def _show(self, title: str, choices: Sequence[Choice]) -> None:
        self._plan = self._intent = None
        self._menu = Tray(title, choices=choices, close=self._clear)
        self.changed()

    def _show_kinds(self) -> None:
        groups = {offer.group for offer in self._can.offers if self.can_be_heard(offer.move)}
        choices = [
            Choice(label, partial(self._show_kind, group), icon=icon)
            for group, (label, icon) in KINDS.items()
            if group in groups
        ]
        self._show(f"What does {self.figure} do?", choices)

    def _show_kind(self, group: Group) -> None:
        known, title = self.known, KINDS[group][0]
        offers = (o for o in self._can.offers if o.group == group and self.can_be_heard(o.move))
        meant = actions.intents(known, offers)
        if group in ("spell", "item"):
            # Cards that cannot be played now are laid out too, and a tap on one says why not.
            held = [h for h in hand(self.view, self._can.figure) if actions.group_of(h[0]) == group]
            choices = [
                Choice(
                    face.title,
                    partial(self.play_card, card),
                    picture=face,
                    dimmed=not self.can_play(card),
                )
                for card, face in held
            ]
            self._show(title, choices)
        elif len(meant) == 1:
            self._take_up(meant[0])
        else:
            self._show(
                title, [Choice(i.with_odds(known), partial(self._take_up, i)) for i in meant]
            )

    def _show_others(self) -> None:
        plans, aim = self._others, self._aim
        choices = [
            Choice(
                showing.with_odds(plan.known, replace(plan.offer, label=plan.label)),
                partial(self._propose, plan, aim, plans),
                icon=KINDS[plan.offer.group][1] if plan.offer.group in KINDS else "walk",
            )
            for plan in plans
        ]
        self._show(f"What does {self.figure} do?", choices)

    def _take_up(self, intent: Intent) -> None:
        if len(intent.offers) == 1:
            offer = intent.offers[0]
            aim = offer.edge or offer.square
            # A card stays in hand, so that a tap elsewhere cannot turn into another action.
            self._intent = intent if aim and offer.group in ("spell", "item") else None
            self._propose(Plan(offer, self.known), aim)
        else:
            self._intent, self._plan, self._menu = intent, None, None
            self.changed()


def _as_tapped(aim: Aim) -> tuple[Square, Edge | None]:
    return (aim.first, aim) if isinstance(aim, Edge) else (aim, None)
