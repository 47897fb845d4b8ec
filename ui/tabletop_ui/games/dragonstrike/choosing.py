"""Before the heroes set out: choosing them, and their spells."""

from functools import partial

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.cards import CARDS
from tabletop.games.dragonstrike.content.creatures import CREATURES, HeroKind
from tabletop.games.dragonstrike.offers import describe, task
from tabletop_ui.games.dragonstrike.art.sheets import CreatureSheet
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
        heroes, spells = [], []
        for move in self.scene.frame.moves:
            if isinstance(move, moves.ChooseHero):
                hero = CREATURES[move.kind]
                points = hero.hit_points, hero.hit_points
                sheet = CreatureSheet(hero.kind, hero.label, _gift(move.kind), None, *points)
                heroes.append(self._choice(move, sheet))
            elif isinstance(move, moves.PickSpell):
                spells.append(self._choice(move, card_face(CARDS[move.card])))
        return Tray("Tap a hero" if heroes else "Tap a spell to take it", choices=heroes or spells)

    def _choice(self, move: moves.Choice, picture: Drawing | None) -> Choice:
        label = describe(self.known, move).label
        return Choice(label, partial(self.scene.play, move), main=not picture, picture=picture)


def _gift(kind: HeroKind) -> str:
    hero = CREATURES[kind]
    if hero.spells:
        return f"{'Bow, and ' if hero.ranged else ''}{sum(hero.spells)} spells"
    return "Sneak Attacks" if hero.calling == "thief" else "Strong in a fight"
