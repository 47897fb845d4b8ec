"""Before the heroes set out: choosing them, and their spells."""

from dataclasses import replace
from functools import partial

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.cards import HERO_SPELLS, Card
from tabletop.games.dragonstrike.content.creatures import CREATURES, HEROES, HeroKind
from tabletop.games.dragonstrike.offers import describe, task
from tabletop_ui.games.dragonstrike.art.sheets import CreatureSheet
from tabletop_ui.games.dragonstrike.art.tags import TakenCard
from tabletop_ui.games.dragonstrike.figures import card_face
from tabletop_ui.games.dragonstrike.modes import Mode
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.presentation import Choice, Prompt, Tray


class Choosing(Mode):
    @property
    def figure(self) -> str | None:
        hero = self.known.hero_of(self.scene.frame.awaited[0])
        return hero.name if hero else None

    def prompt(self) -> Prompt:
        suggestion = self._choice(moves.TakeSuggestion(), None)
        return Prompt(f"{task(self.known)}.", choices=[suggestion])

    def tray(self) -> Tray:
        """What has been taken keeps its place, so that nothing shifts under a finger."""
        if any(isinstance(move, moves.ChooseHero) for move in self.scene.frame.moves):
            heroes = [self._choice(moves.ChooseHero(kind), _sheet(kind)) for kind in HEROES]
            return Tray("Tap a hero", choices=heroes)
        return Tray("Tap a spell to take it", choices=[self._spell(card) for card in HERO_SPELLS])

    def _spell(self, card: Card) -> Choice:
        """There may be several copies, so one that has been taken may still be on offer."""
        caster, face = self.known.named.get(self.figure or ""), card_face(card)
        choice = self._choice(moves.PickSpell(card.id), face)
        if held := caster.spells.count(card.id) if caster else 0:
            label = f"{choice.label} ({held} taken)"
            return replace(choice, label=label, picture=TakenCard(face, held))
        return choice

    def _choice(self, move: moves.Choice, picture: Drawing | None) -> Choice:
        label, play = describe(self.known, move).label, partial(self._choose, move)
        is_taken = move not in self.scene.frame.moves
        return Choice(label, play, main=not picture, picture=picture, dimmed=is_taken)

    def _choose(self, move: moves.Choice) -> None:
        self.changed()
        self.scene.play(move)


def _sheet(kind: HeroKind) -> CreatureSheet:
    hero = CREATURES[kind]
    return CreatureSheet(kind, hero.label, _gift(kind), None, hero.hit_points, hero.hit_points)


def _gift(kind: HeroKind) -> str:
    hero = CREATURES[kind]
    if hero.spells:
        return f"{'Bow, and ' if hero.ranged else ''}{sum(hero.spells)} spells"
    return "Sneak Attacks" if hero.calling == "thief" else "Strong in a fight"
