"""Choosing an adventure in the lobby."""

import pytest

from tabletop.engine.opening import new_ledger
from tabletop.engine.players import named_players
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.files import load_adventure, shipped
from tabletop.storage.store import home
from tabletop_ui.shell.lobby import adventure_sheet
from tests.games.dragonstrike.scenes import FIELD, GAME, LEGEND, adventure_text

QUICK = adventure_text(
    "[orc at C1]; name: Mog; arrives: round 9",
    title="Quick",
    goal="survive 1",
    start="A5",
    notes="Psst.",
)


@pytest.fixture
def folder():
    folder = home() / "adventures"
    folder.mkdir(parents=True)
    (folder / "quick.txt").write_text(QUICK, "utf-8")
    return folder


def browse(user):
    user.press("DragonStrike")
    user.press("Change the adventure")
    return user.dialog


def pick(user, title):
    user.buttons()[title].click()


def test_every_adventure_is_listed_with_its_grade_party_and_story(user):
    sheet = browse(user)
    for name in shipped("adventures"):
        face = load_adventure(name).face
        pick(user, face.title)
        assert sheet.facts.text().lower().startswith(f"{face.grade} · {face.party_in_words}")
        assert sheet.story.accessibleDescription().endswith(face.aim)


def test_a_file_in_the_folder_is_offered_without_its_secrets_and_played(user, folder):
    sheet = browse(user)
    pick(user, "Quick")
    assert sheet.story.accessibleDescription() == "Once.\n\nThe goal: Win."
    user.press("Choose")
    user.press("Start the game")
    assert user.table.ledger.content.face.title == "Quick"


def test_a_bad_file_is_listed_with_its_cause_and_harms_nothing(user, folder):
    (folder / "bad.txt").write_text(adventure_text("[ork at C3]"), "utf-8")
    (folder / "noise.TXT").write_bytes(bytes(range(256)))
    (folder / "field.txt").write_text(f"name: The Field{LEGEND}{FIELD}", "utf-8")
    (folder / "._quick.txt").write_bytes(b"\0")
    (folder / "drafts.txt").mkdir()
    sheet = browse(user)
    assert {label for label in user.buttons() if label.lower().endswith(".txt")} == {
        "bad.txt",
        "noise.TXT",
    }
    pick(user, "bad.txt")
    assert sheet.story.accessibleDescription().startswith("bad.txt, line 10: There is no monster")
    assert not user.buttons()["Choose"].isEnabled()
    user.press("Cancel")
    user.press("Start the game")
    assert user.table.ledger.options["adventure"] == "the-stolen-seal"


def test_a_file_from_elsewhere_can_be_chosen(user, tmp_path, monkeypatch):
    (tmp_path / "far.txt").write_text(QUICK, "utf-8")
    monkeypatch.setattr(adventure_sheet, "pick_file", lambda *_: tmp_path / "far.txt")
    browse(user)
    for label in ("Another file…", "Choose", "Start the game"):
        user.press(label)
    assert user.table.ledger.options["adventure"] == "./far.txt"


@pytest.mark.parametrize(
    ("hero", "rounds", "is_won"), [(None, 1, True), (None, 0, False), ("easy", 1, False)]
)
def test_an_adventure_is_won_once_a_person_has_won_it_as_a_hero(user, folder, hero, rounds, is_won):
    players = named_players(["Ada", "Ben"], [None, hero])
    table = user.window.store.add(new_ledger(GAME, players, {"adventure": folder / "quick.txt"}))
    for move in (
        moves.ChooseHero("warrior"),
        *[moves.EndTurn()] * 2 * rounds,
        moves.Leave("Warrior"),
    ):
        table.play(table.next_seat, move)
    sheet = browse(user)
    assert user.buttons()["Quick"].accessibleDescription().endswith("Won.") == is_won
    assert sheet.tally.text().startswith(f"{int(is_won)} of ")


def test_people_from_another_game_play_together_under_the_computer(user):
    user.window.settings.remember("lava-dragon", named_players(["Ada", "Ben"], [None, None]))
    user.press("DragonStrike")
    user.press("Start the game")
    seated = [(player.name, player.computer) for player in user.table.players]
    assert seated == [("Computer", "normal"), ("Ada", None), ("Ben", None)]
    assert "Hold to peek" not in user.buttons()


def test_computers_can_make_up_the_party_that_an_adventure_asks_for(user, folder):
    (folder / "quick.txt").write_text(adventure_text(title="Quick", heroes="3 to 4"), "utf-8")
    browse(user)
    pick(user, "Quick")
    user.press("Choose")
    user.press("Fill up with computers")
    levels = [player.computer for player in user.page.seats.as_listed()]
    assert levels == ["normal", None, "normal", "normal"]
    assert "Fill up with computers" not in user.buttons()
