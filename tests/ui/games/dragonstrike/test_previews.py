"""Before a move is made the screen says what it will do, and afterwards what it did not."""

from PySide6.QtCore import QPointF

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.cards import CARDS
from tabletop.games.dragonstrike.content.files import adventure_from
from tabletop_ui.games.dragonstrike import showing
from tabletop_ui.games.dragonstrike.art.tags import SaveTag, TakenCard
from tabletop_ui.games.dragonstrike.figures import FIGURES
from tabletop_ui.games.dragonstrike.ordering import ordering
from tabletop_ui.games.dragonstrike.terrain.geometry import middle, square_at
from tabletop_ui.games.dragonstrike.terrain.layout import terrain
from tabletop_ui.kit import theme
from tests.games.dragonstrike.scenes import FIELD, HOUSE, adventure_text, at, edge
from tests.ui.games.dragonstrike.tables import seat_at, unboxed

SESAME = moves.GiveCard("Wizard", "open-sesame")


def aim_firestorm(start, orc):
    hero = start("wizard C3", f"[orc at {orc}]")
    hero.press("Actions", "Cast a spell", "Firestorm")
    assert "Careful" not in hero.prompt
    hero.touch(orc)
    return hero


def test_a_blast_that_would_catch_its_caster_says_so(start):
    assert "Careful: it will catch Wizard too!" in aim_firestorm(start, "C2").prompt


def test_a_blast_that_catches_only_enemies_shows_its_card(start):
    assert "Everyone in an area" in aim_firestorm(start, "F3").prompt


def test_the_chance_to_save_stays_off_the_next_figure(start):
    hero = start("wizard C3", "[orc at C2]")
    mode = ordering(hero.scene, lambda: None)
    mode.play_card(CARDS["firestorm"])
    mode.tap(at("C2"), None)
    sprites = dict(mode.highlights())
    for name, colour in (("Wizard", theme.TROUBLE), ("Orc 1", theme.TEXT)):
        tag = sprites["save", name]
        assert isinstance(tag.drawing, SaveTag)
        assert tag.drawing.colour == colour
        assert square_at(hero.known.face.board, (tag.x, tag.y)) == hero[name].square


def test_a_chosen_spell_never_turns_into_a_feat(start):
    drawing = HOUSE.replace("3 :.  . |", "3 :.  . P")
    hero = start("wizard B3", "", drawing, SESAME)
    hero.press("Actions", "Cast a spell", "Open Sesame")
    hero.touch("B3 C3")
    assert hero.notice == "Aim Open Sesame at a door that is shut."
    assert "cast Open Sesame" in hero.prompt
    hero.touch("B2 C2")
    assert hero.known.door(edge("B2 C2")) == "open"


def test_a_plan_that_is_cut_short_says_so(start):
    hero = start("warrior A4", "[trap at B2]", HOUSE)
    hero.touch("B2 C2")
    assert "move, then open the door?" in hero.prompt
    hero.confirm()
    assert hero.notice == "Something turned up on the way, so Warrior did not open the door."
    pane = hero.page.pane
    assert not pane.notice.geometry().intersects(pane.tray.geometry())


def test_a_refusal_makes_way_for_a_tray(start):
    hero = start("warrior A1")
    hero.touch("L1")
    hero.press("Actions")
    pane = hero.page.pane
    assert pane.notice.isVisible()
    assert not pane.notice.geometry().intersects(pane.tray.geometry())
    assert pane.rect().contains(pane.notice.geometry())


def test_a_lowered_portcullis_is_drawn_over_the_glow_of_a_hero(start):
    known = start("warrior B2", "", HOUSE.replace("Dh", "Ph")).known
    glow = showing.ring(known, at("B2"), theme.WHITE)
    assert glow.z < terrain(known)["door", edge("B2 C2")].z < FIGURES


def test_the_board_holds_still_under_a_tap_but_not_for_a_key_moment(start):
    hero = start("dwarf A1", "", FIELD, moves.AddMonster("orc", at("H1")))
    hero.make(moves.Question("Dwarf", "Orc 1"))
    hero.make(moves.StopAsking())
    view, orc = hero.page.pane.view, middle(at("H1"))
    view.zoom(1.5, QPointF(view.mapFromScene(*middle(at("D1")))))
    before = view.in_sight
    assert before.contains(*orc)
    hero.tap(orc)
    assert (hero.scene.shown_figure.name, view.in_sight) == ("Orc 1", before)
    hero.tap(middle(at("E1")))
    assert view.in_sight == before
    view.zoom(3, QPointF(view.mapFromScene(*middle(at("B1")))))
    assert not view.in_sight.contains(*orc)
    hero.scene.inspect("Orc 1")
    assert view.in_sight.contains(*orc)


def test_a_spell_that_has_been_taken_is_marked(player):
    table = unboxed(adventure_from(adventure_text()), 1)
    table.play(1, moves.ChooseHero("wizard"))
    table.play(1, moves.PickSpell("spark-dart"))
    seat_at(player, table).press("Begin")
    taken = [c for c in player.scene.tray().choices if isinstance(c.picture, TakenCard)]
    assert [choice.picture.face.title for choice in taken] == ["Spark Dart"]
    assert taken[0].label.endswith("(1 taken)")
