"""The computer games that winning chances are fitted to, and the others that they are tested on.

Each game's players and options are drawn from its number, so a series can be played in parts.
"""

from random import Random

from tabletop.bots.simulation import Simulation
from tabletop.engine.table import Table
from tabletop.games import GAMES
from tabletop.games.dragonstrike.content.files import load_adventure, shipped
from tabletop.storage.replay import read_replay, write_replay

SERIES = {
    "lava-dragon": {"fit": 900, "test": 200},
    "dragon-hunters": {"fit": 170, "test": 200},
    "fluss-der-drachen": {"fit": 170, "test": 130},
    "drachenturm": {"fit": 200, "test": 150},
    "dragonstrike": {"fit": 176, "test": 80},
}


def levels_for(seats, rng):
    """Half of the tables are all `normal`. At the others, each seat is either level."""
    levels = ("normal",) if rng.random() < 0.5 else ("easy", "normal")
    return [rng.choice(levels) for _ in range(seats)]


def lava_dragon(number, rng):
    options = {
        "volcano": rng.choice(("classic", "classic", "spiral", "twin-peaks")),
        "explosion": rng.random() < 0.4,
        "rope": rng.random() < 0.4,
    }
    return levels_for(rng.choice((2, 3, 4)), rng), options


def dragon_hunters(number, rng):
    """Most are short, since a whole game costs as much as five of 40 tiles."""
    dragon = rng.random() < 0.85
    options = {
        "tiles": rng.choice((24, 24, 40, 40, 40, 60, "all")),
        "dragon": dragon,
        "hunters": dragon and rng.random() < 0.8,
        "forests": rng.random() < 0.25,
        "dual_dragon": dragon and rng.random() < 0.25,
    }
    return levels_for(rng.choice((2, 2, 2, 2, 3, 3, 4, 4, 5, 6)), rng), options


def fluss_der_drachen(number, rng):
    options = {
        "gems": rng.choice((3, 3, 4)),
        "super-dragons": rng.choice(("off", "off", "everyone", "adults")),
        "automatic-calls": rng.random() < 0.2,
    }
    return levels_for(rng.choice((2, 2, 3, 4)), rng), options


def drachenturm(number, rng):
    """Half of the teams are all `easy`, since one that is all `normal` seldom loses."""
    options = {
        "beginners": rng.random() < 0.12,
        "dragons": rng.choice((4, 4, 4, 4, 3, 2)),
        "knights": rng.choice((0, 1, 2, 2, 3)),
        "steady-hands": rng.random() < 0.2,
        "eyes-closed": rng.choice(("off",) * 6 + ("guided",)),
    }
    seats = rng.choice((1, 2, 3, 4))
    return ["easy"] * seats if rng.random() < 0.5 else levels_for(seats, rng), options


def dragonstrike(number, rng):
    adventures = sorted(shipped("adventures"))
    adventure = adventures[number % len(adventures)]
    fewest, most = load_adventure(adventure).face.party
    options = {
        "adventure": adventure,
        "dragon-slaying": rng.random() < 0.2,
        "rules": "1993" if rng.random() < 0.2 else "summary",
    }
    master, heroes = (rng.choice(("easy", *["normal"] * 5)) for _ in range(2))
    return [master, *[heroes] * rng.randint(max(1, fewest - 1), most)], options


TABLES = {
    "lava-dragon": lava_dragon,
    "dragon-hunters": dragon_hunters,
    "fluss-der-drachen": fluss_der_drachen,
    "drachenturm": drachenturm,
    "dragonstrike": dragonstrike,
}


def played(game, series, number, folder=None):
    """One game of a series. With a folder, it is played once and read from there afterwards."""
    file = folder and folder / f"{game}-{series}-{number}.jsonl"
    if file and file.exists():
        return Table(read_replay(file))
    rng = Random(f"{game}/{series}/{number}")
    levels, options = TABLES[game](number, rng)
    table = Simulation(GAMES[game], levels, options, rng.getrandbits(48)).play(0).table
    if file:
        write_replay(table.ledger, file)
    return table
