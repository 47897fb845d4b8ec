"""A figure's turn: pointing at the board, choosing from its actions, and confirming."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from msgspec.structs import replace

from tabletop.engine.words import counted
from tabletop.games.dragonstrike import moves, previews
from tabletop.games.dragonstrike.content.cards import Card
from tabletop.games.dragonstrike.content.grid import Edge, Square, distance
from tabletop.games.dragonstrike.events import fates, world
from tabletop.games.dragonstrike.figures import Figure, Item, Name
from tabletop.games.dragonstrike.offers import Group, Offer, describe, task
from tabletop.games.dragonstrike.plans import Plan, is_aimed_at, plans_for
from tabletop.games.dragonstrike.rules.economy import movable
from tabletop.games.dragonstrike.space.reach import free_corners
from tabletop.games.dragonstrike.state import View
from tabletop_ui.games.dragonstrike.actions import KINDS, Intent, intents, plays
from tabletop_ui.games.dragonstrike.figures import hand
from tabletop_ui.games.dragonstrike.guesses import is_an_object, likely_move, likely_use
from tabletop_ui.games.dragonstrike.modes import Aim, Mode, Sprites
from tabletop_ui.games.dragonstrike.showing import point_of, preview, region, ring, with_odds
from tabletop_ui.games.dragonstrike.talking import LONGEST_WORDS
from tabletop_ui.kit import theme
from tabletop_ui.kit.presentation import Choice, GameScene, Prompt, Target, Tray, WordsWanted

_INVITING: tuple[Group, ...] = ("attack", "treasure", "door")
_SURPRISES = (fates.MonsterRevealed, world.TrapSprung)


class Ordering(Mode):
    def __init__(self, scene: GameScene[View], changed: Callable[[], None]) -> None:
        super().__init__(scene, changed)
        self._menu: Tray | None = None
        self._intent: Intent | None = None
        self._plan: Plan | None = None
        self._others: Sequence[Plan] = ()
        self._aim: Aim | None = None
        """What was tapped to make the plan. A second tap on it confirms."""
        self._figure = self._likeliest_figure()

    @property
    def figure(self) -> Name | None:
        return self._figure

    def prompt(self) -> Prompt:
        cancel = Choice("Cancel", self._clear)
        if (plan := self._plan) is not None:
            verb = "Move" if plan.offer.group == "walk" else plan.offer.label.split()[0]
            choices = [cancel, *self._refinement(plan), Choice(verb, self._commit, main=True)]
            return Prompt(f"{plan.label[0].lower()}{plan.label[1:]}?", plan.offer.warning, choices)
        if self._intent is not None:
            return Prompt(f"{self._intent.label}.", "Tap where to aim it.", [cancel])
        offers, is_idle = self._offers(), not self._reach() and not self._inviting()
        choices = [Choice("Actions", self._show_kinds)] if offers else []
        if leaving := [offer for offer in offers if offer.group == "leave" and not offer.warning]:
            choices.append(Choice("Leave", partial(self.scene.play, leaving[0].move), main=True))
        else:
            choices.append(Choice("End turn", partial(self.scene.play, moves.EndTurn()), is_idle))
        return Prompt(f"{self._task()}.", self._hint(), choices)

    def tray(self) -> Tray | None:
        return self._menu

    def tap(self, square: Square, edge: Edge | None) -> bool:
        aim = edge or square
        if self._plan is not None and aim == self._aim:
            self._commit()
        elif self._intent is not None:
            self._aim_at(self._intent, square, edge)
        elif (monster := self.known.occupant.get(square)) in self._able() and not edge:
            assert monster is not None
            was_in_hand, self._figure = monster.name == self._figure, monster.name
            self._show_kinds() if was_in_hand and self._offers() else self._clear()
        elif self._figure is not None:
            return self._point_at(self._figure, square, edge)
        else:
            return False
        return True

    def play_card(self, held: Card | Item) -> bool:
        """Begin to use a card of the figure in hand, or say why it cannot be used."""
        if self._figure is None:
            return False
        if usable := intents(self.known, (o for o in self._offers() if plays(o, held))):
            self._take_up(usable[0])
        else:
            self._explain(likely_use(self.known, self._figure, held))
        return bool(usable)

    def targets(self) -> Sequence[Target]:
        offers = self._intent.offers if self._intent else self._inviting()
        labels: dict[Aim, str] = {aim: o.label for o in offers if (aim := o.edge or o.square)}
        if self._intent is None:
            labels = {square: f"Move to {square}" for square in self._reach()} | labels
            labels |= {figure.square: figure.name for figure in self._able()}
            objects = (*self.known.occupant, *(chest.square for chest in self.known.chests))
            labels |= {square: str(square) for square in objects if square not in labels}
        return [
            Target(label, point_of(aim), partial(self.tap, *_as_tapped(aim)))
            for aim, label in labels.items()
        ]

    def highlights(self) -> Sprites:
        known = self.known
        if self._intent is not None and self._plan is None:
            aims = {aim for offer in self._intent.offers if (aim := offer.edge or offer.square)}
            empty = {aim for aim in aims if isinstance(aim, Square) and aim not in known.occupant}
            yield from region("reach", empty, theme.LEGAL, 0.14, dotted=empty)
            yield from ((("target", aim), ring(known, aim, theme.LEGAL)) for aim in aims - empty)
        elif self._figure is not None and self._intent is None:
            reach = self._reach()
            whole = {*reach, *known.named[self._figure].squares} if reach else set()
            yield from region("reach", whole, theme.LEGAL, 0.1, dotted=reach)
            aims = {aim for offer in self._inviting() if (aim := offer.edge or offer.square)}
            for aim in {*aims, *(figure.square for figure in self._able())}:
                is_in_hand = aim == known.named[self._figure].square
                yield ("target", aim), ring(known, aim, theme.WHITE if is_in_hand else theme.LEGAL)
        if self._plan is not None:
            yield from preview(known, self._plan, self.scene.players)

    @cached_property
    def _orders(self) -> dict[Name, list[moves.FigureMove]]:
        orders: dict[Name, list[moves.FigureMove]] = {}
        for move in self.scene.frame.moves:
            if isinstance(move, moves.FigureMove):
                orders.setdefault(move.figure, []).append(move)
        return orders

    def _reach(self) -> list[Square]:
        orders = self._orders.get(self._figure or "", ())
        return [move.to for move in orders if isinstance(move, moves.Walk)]

    def _offers(self) -> list[Offer]:
        """The figure's moves other than walking."""
        orders = self._orders.get(self._figure or "", ())
        return [describe(self.known, move) for move in orders if not isinstance(move, moves.Walk)]

    def _inviting(self) -> list[Offer]:
        """Those worth lighting up unasked."""
        unwanted = moves.CloseDoor | moves.Breathe
        return [
            offer
            for offer in self._offers()
            if offer.group in _INVITING and not isinstance(offer.move, unwanted)
        ]

    def _able(self) -> list[Figure]:
        return [figure for figure in movable(self.known) if figure.name in self._orders]

    def _likeliest_figure(self) -> Name | None:
        """The one in hand while it has anything left to do; then the monster nearest a hero."""
        known, able = self.known, self._able()
        in_hand = known.turn.figure if known.turn else None
        if in_hand in self._orders or not able:
            return in_hand
        party = [figure.square for figure in known.in_play if figure.friendly]
        return min(able, key=lambda f: min(distance(f.square, at) for at in party)).name

    def _task(self) -> str:
        known = self.known
        if not (known.turn and known.turn.phase == "master" and self._figure in self._orders):
            return task(known)
        assert self._figure is not None
        steps = previews.steps_left(known, self._figure)
        if not steps:
            return f"attack with {self._figure}"
        return f"move {self._figure} up to {counted(steps, 'square')}"

    def _hint(self) -> str:
        figure = self.known.named.get(self._figure or "")
        if figure and figure.kind == "teraptus" and self.view.secrets is None:
            return "His spells are behind the curtain."
        return "Or tap another monster." if len(self._able()) > 1 else ""

    def _point_at(self, figure: Name, square: Square, edge: Edge | None) -> bool:
        known, aim = self.known, edge or square
        plans = plans_for(self.view, figure, aim) if is_an_object(known, aim) else []
        if square in self._reach() and square not in known.occupant:
            walk = Plan(describe(known, moves.Walk(figure, square)), known)
            is_useful = (plans and plans[0].offer.group in _INVITING) or (plans and edge)
            is_closing = plans and isinstance(plans[0].offer.move, moves.CloseDoor)
            plans.insert(len(plans) if is_useful and not is_closing else 0, walk)
        elif not plans:
            plans = [
                Plan(o, known) for o in self._offers() if o.group == "feat" and o.square == square
            ]
        if plans:
            self._propose(plans[0], aim, plans)
            return True
        self._clear()
        if (
            square not in known.occupant
            or known.occupant[square].friendly != known.named[figure].friendly
        ):
            self._explain(likely_move(known, figure, aim))
        return square not in known.occupant

    def _aim_at(self, intent: Intent, square: Square, edge: Edge | None) -> None:
        known, model = self.known, intent.offers[0].move
        aims: list[Aim] = [edge, square] if edge else [square]
        for aim in aims:
            exact = (o for o in intent.offers if aim in (o.edge, o.square))
            near = (o for o in intent.offers if is_aimed_at(known, o, aim))
            if offer := next(exact, None) or next(near, None):
                self._propose(Plan(offer, known), edge or square)
                return
        if not isinstance(model, moves.Cast | moves.UseItem | moves.Fireball | moves.Feat):
            self.scene.noticed.emit("Tap something that glows, or Cancel.")
        elif not self._explain(move := replace(model, at=square)):
            # Not every square that an area can be centred on is listed.
            self._propose(Plan(describe(known, move), known), square)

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
        if isinstance(move, moves.Walk) and self.known.named[move.figure].corner:
            return [Choice("Turn him", partial(self._turn_dragon, move))]
        return [Choice("Other…", self._show_others)] if len(self._others) > 1 else []

    def _turn_dragon(self, walk: moves.Walk) -> None:
        known = self.known
        corners = list(free_corners(known, walk.to, known.named[walk.figure]))
        corner = corners[corners.index(min(previews.area(known, walk))) - 1]
        self._propose(Plan(describe(known, replace(walk, corner=corner)), known), walk.to)

    def _commit(self) -> None:
        plan, scene = self._plan, self.scene
        assert plan is not None
        move = plan.offer.move
        if isinstance(move, moves.ProposeFeat):
            text = "Say what you try, aloud or here. The Dragon Master will choose the die."
            wanted = WordsWanted("Your own Feat", text, LONGEST_WORDS, partial(self._try, move))
            scene.words_wanted.emit(wanted)
            return
        if plan.walk is not None:
            scene.play(plan.walk)
            was_surprised = any(isinstance(event, _SURPRISES) for event in scene.frame.news)
            if was_surprised or previews.refusal(self.view, move) is not None:
                return
        scene.play(move)

    def _try(self, feat: moves.ProposeFeat, words: str) -> None:
        self.scene.play(replace(feat, words=words))

    def _clear(self) -> None:
        self._plan = self._aim = self._intent = self._menu = None
        self.changed()

    def _show(self, title: str, choices: Sequence[Choice]) -> None:
        self._plan = self._intent = None
        self._menu = Tray(title, choices=choices, close=self._clear)
        self.changed()

    def _show_kinds(self) -> None:
        groups = {offer.group for offer in self._offers()}
        choices = [
            Choice(label, partial(self._show_kind, group), icon=icon)
            for group, (label, icon) in KINDS.items()
            if group in groups
        ]
        self._show(f"What does {self._figure} do?", choices)

    def _show_kind(self, group: Group) -> None:
        known, offers = self.known, [offer for offer in self._offers() if offer.group == group]
        if group in ("spell", "item"):
            held = hand(self.view, known.named[self._figure or ""])
            usable = [(card, face) for card, face in held if any(plays(o, card) for o in offers)]
            choices = [Choice(f.title, partial(self.play_card, c), picture=f) for c, f in usable]
        elif len(meant := intents(known, offers)) == 1:
            self._take_up(meant[0])
            return
        else:
            choices = [
                Choice(
                    with_odds(known, replace(i.offers[0], label=i.label)), partial(self._take_up, i)
                )
                if i.offers[0].group != "attack" or len(i.offers) == 1
                else Choice(i.label, partial(self._take_up, i))
                for i in meant
            ]
        self._show(KINDS[group][0], choices)

    def _show_others(self) -> None:
        plans, aim = self._others, self._aim
        choices = [
            Choice(
                with_odds(plan.known, replace(plan.offer, label=plan.label)),
                partial(self._propose, plan, aim, plans),
                icon=KINDS.get(plan.offer.group, ("", "walk"))[1],
            )
            for plan in plans
        ]
        self._show(f"What does {self._figure} do?", choices)

    def _take_up(self, intent: Intent) -> None:
        if len(intent.offers) == 1:
            offer = intent.offers[0]
            self._intent = None
            self._propose(Plan(offer, self.known), offer.edge or offer.square)
        else:
            self._intent, self._plan, self._menu = intent, None, None
            self.changed()


def _as_tapped(aim: Aim) -> tuple[Square, Edge | None]:
    return (aim.first, aim) if isinstance(aim, Edge) else (aim, None)
