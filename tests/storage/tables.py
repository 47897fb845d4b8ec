"""Tables to store, and ways to look at a library from outside."""

import sqlite3
from contextlib import closing
from uuid import UUID

from tabletop.bots.computer import autoplay
from tabletop.engine.opening import new_ledger
from tabletop.engine.players import named_players
from tabletop.engine.table import Table
from tabletop.games import GAMES
from tabletop.storage.store import Store

PAGE = 4096


def fresh_ledger(names=("Ada", "Ben"), seed=7):
    return new_ledger(GAMES["lava-dragon"], named_players(names, [None] * len(names)), {}, seed)


def play(table, moves=1):
    """Make the first listed move, so many times."""
    for _ in range(moves):
        seat = table.to_act[0]
        table.play(seat, table.legal_moves(seat)[0])
    return table


def finish(table):
    while table.outcome is None:
        autoplay(table, level="easy")
    return table


def short_game(names=("Ada", "Ben")):
    """Ten records after the header, with a variation and a new name.

    Records 2 and 3 add squares. In 4 Ada rolls orange, in 5 and 6 she moves lava from e8 to b8,
    and in 7 she steps to a7. Then 8 undoes that, in 9 she stays, and 10 is the renaming.
    """
    table = play(Table(fresh_ledger(names)), 6)
    table.undo()
    table.play(0, {"type": "stay/1"})
    table.rename("Sunday")
    return table


def opened(path):
    return closing(Store(path))


def stock(path, tables=3, moves=6):
    """Fill a library and close it. Returns the tables' ids."""
    with opened(path) as store:
        ledgers = (play(Table(fresh_ledger()), moves).ledger for _ in range(tables))
        return [store.add(ledger).journal.id for ledger in ledgers]


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def edit_row(path, table_id, number, change):
    """`change` is a statement up to its WHERE."""
    where = "WHERE originator_id = ? AND originator_version = ?"
    sql(path, f"{change} {where}", UUID(table_id).hex, number)


def zero_page(path, page):
    """Pages count from 1. The schema is on 1, the rows have their root on 2, their index on 3."""
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))


def page_holding(path, text):
    return path.read_bytes().index(text) // PAGE + 1


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}
