"""Where the mats lie, for every way of sitting round the table."""

from itertools import combinations, combinations_with_replacement

import pytest
from PySide6.QtCore import QSizeF

from tabletop.engine.players import COLOURS, EDGES, Player
from tabletop_ui.games.fluss_der_drachen.places import CLEARINGS, ISLAND, MOORINGS, SHIP_CARD
from tabletop_ui.games.fluss_der_drachen.seating import extent, seating

WIDE, TALL = QSizeF(890, 580), QSizeF(620, 700)


def mats(edges, room):
    return seating([Player("Ada", COLOURS[n], None, edge) for n, edge in enumerate(edges)], room)


@pytest.mark.parametrize("room", [WIDE, TALL], ids=["wide", "tall"])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_no_mat_covers_another_or_anything_that_is_played_on(seats, room):
    played_on = (*CLEARINGS.values(), *MOORINGS.values(), SHIP_CARD)
    for edges in combinations_with_replacement(EDGES, seats):
        places = mats(edges, room)
        assert not any(a.box().intersects(b.box()) for a, b in combinations(places, 2)), edges
        assert not any(place.holds(at) for place in places for at in played_on), edges


def test_in_a_tall_window_mats_at_the_sides_take_none_of_the_islands_width():
    assert extent(mats(EDGES, TALL)).width() < 1.02 * ISLAND.width()
