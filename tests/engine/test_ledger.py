"""A record that makes no sense is refused, and leaves the fold as it was."""

import pytest
from msgspec import Raw
from msgspec.structs import replace

from tabletop.engine.codec import encode
from tabletop.engine.errors import BadRecord
from tabletop.engine.ledger import Ledger
from tabletop.engine.records import Finished, HeadMoved, Played, Renamed, Started
from tabletop.engine.values import Event, Seat, TurnBegan
from tests.support.tables import new_table
from tests.support.toys import DUNGEON
from tests.support.toys.dungeon import MASTER, Dungeon, Place, Placed, Wait


def causing(*events):
    return Played(2, 1, MASTER, Raw(encode(Place(1, 3))), Raw(encode(events)), ())


SOUND = causing(Placed(1, 3))


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (replace(SOUND, number=3), "Record 2 should come next, not 3"),
        (replace(SOUND, parent=2), "record 2, which is not an earlier move"),
        (replace(SOUND, seat=2), "seat 2, where nobody sits"),
        (replace(SOUND, move=Raw(b'{"type":"os.system"}')), "damaged"),
        (replace(SOUND, events=Raw(b"{}")), "damaged"),
        (causing(TurnBegan(2, 1)), "seat 2, where nobody sits"),
        (causing(Placed(MASTER, 3)), "cannot have happened: the master is in the dungeon"),
        (HeadMoved(2, to=0), "record 0, which is not an earlier move"),
        (Finished(2, (1,)), "result does not match"),
        (Renamed(2, "\x1b[2J"), "control codes"),
        (Started(2, Raw(b"null"), Raw(b"[]"), ()), "started a second time"),
    ],
)
def test_a_senseless_record_is_refused_with_its_cause(record, cause):
    ledger = new_table(DUNGEON).ledger
    with pytest.raises(BadRecord, match=cause):
        ledger.apply(record)
    ledger.apply(SOUND)
    assert [step.state.places for step in ledger.tree.steps] == [(0, 0), (0, 0), (0, 3)]


def test_a_table_cannot_begin_with_a_move():
    with pytest.raises(BadRecord, match="starts the game is missing"):
        Ledger(DUNGEON, new_table(DUNGEON).ledger.created, replace(SOUND, number=1))


def test_a_stored_move_is_folded_and_not_judged_again():
    ledger = new_table(DUNGEON).ledger
    ledger.apply(replace(SOUND, seat=1))
    assert ledger.tree.head.state.places == (0, 3)


class Creaked(Event, frozen=True, tag="creaked/1"):
    seat: Seat | None


class Haunted(Dungeon):
    event_kinds = Creaked

    def decide(self, state, seat, move, chance):
        return [Creaked(None)]

    def evolve(self, state, event):
        return state


def test_an_event_may_be_about_no_seat():
    table = new_table(Haunted())
    table.play(MASTER, Wait())
    assert table.history[-1].event == Creaked(None)
