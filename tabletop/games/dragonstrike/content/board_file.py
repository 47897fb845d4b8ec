"""A board from its drawing: squares two characters wide, with walls and doors between them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tabletop.engine.words import counted, quote
from tabletop.games.dragonstrike.content.board import FLOORS, SCENERY, Board, Cliff, Ground, Prop
from tabletop.games.dragonstrike.content.grid import WIDEST, Edge, Square, between
from tabletop.games.dragonstrike.content.sheet import Section, Text, plain

BOARD_HEADINGS = ("ground", "things", "map")

_PITCH = 3
_UPRIGHT = {"|": "wall", "d": "door", "p": "portcullis", ">": "cliff", "<": "cliff"}
_LEVEL = {"--": "wall", "dd": "door", "pp": "portcullis", "vv": "cliff", "^^": "cliff"}
_OPEN = (" ", ":", "  ", "..")


@dataclass
class _Edges:
    by_kind: dict[str, set[Edge]] = field(
        default_factory=lambda: {"wall": set(), "door": set(), "portcullis": set()}
    )
    cliffs: list[Cliff] = field(default_factory=list)

    def read(self, line: Text, mark: str, edge: Edge, on_frame: bool) -> None:
        if mark in _OPEN:
            return
        known = _UPRIGHT if len(mark) == 1 else _LEVEL
        kind = known.get(mark.lower())
        if kind is None:
            raise line.fault(
                f"{quote(mark)} cannot stand between two squares. Use {' '.join(known).upper()}"
                " or leave it blank, and check that the row is lined up with the others."
            )
        if on_frame and kind != "wall":
            raise line.fault(f"A {kind} cannot be on the frame of the map.")
        if kind != "cliff":
            self.by_kind[kind].add(edge)
        else:
            self.cliffs.append(Cliff(*edge) if mark.lower() in (">", "vv") else Cliff(*edge[::-1]))


def parse_board(name: str, sections: Sequence[Section]) -> Board:
    """The board that a file's `[ground]`, `[things]` and `[map]` draw. Raises `BadFile`."""
    ground_key, thing_key, drawing = (_section(sections, heading) for heading in BOARD_HEADINGS)
    if ground_key is None or drawing is None:
        raise sections[0].heading.fault("A board needs both a [ground] and a [map].")
    places: dict[str, str] = {}
    grounds = {key: _ground(value, places) for key, value in _legend(ground_key)}
    things = {
        key: value.one_of((*SCENERY, "boulder"), "thing") for key, value in _legend(thing_key)
    }
    lines = _framed(drawing)
    numbers = {key: number for number, key in enumerate(grounds)}
    rows: list[list[int]] = [[] for _ in lines[1::2]]
    placed: dict[Square, str] = {}
    for line, square, (ground, thing) in _cells(lines):
        if ground.lower() not in numbers:
            raise line.fault(f"{square} is drawn as {quote(ground)}, which is not under [ground].")
        rows[square.y].append(numbers[ground.lower()])
        if thing.lower() in things:
            placed[square] = things[thing.lower()]
        elif thing.lower() not in (" ", ground.lower()):
            raise line.fault(f"{square} holds {quote(thing)}, which is not under [things].")
    bare = Board(name, tuple(grounds.values()), tuple(map(tuple, rows)))
    edges = _edges(lines, bare)
    return Board(
        name,
        bare.grounds,
        bare.rows,
        walls=tuple(sorted(edges.by_kind["wall"] | set(_rock_faces(bare)))),
        doors=tuple(sorted(edges.by_kind["door"])),
        portcullises=tuple(sorted(edges.by_kind["portcullis"])),
        cliffs=tuple(edges.cliffs),
        boulders=tuple(square for square, thing in placed.items() if thing == "boulder"),
        scenery=tuple(
            Prop(square, kind) for kind in SCENERY for square in placed if placed[square] == kind
        ),
    )


def _section(sections: Sequence[Section], heading: str) -> Section | None:
    found = [section for section in sections if plain(section.heading.words) == heading]
    if len(found) > 1:
        raise found[1].heading.fault(f"There can be only one [{heading}].")
    return found[0] if found else None


def _legend(section: Section | None) -> Iterator[tuple[str, Text]]:
    seen: set[str] = set()
    for key, value in section.entries if section else ():
        if len(key.words) != 1:
            raise key.fault(f"A key to the map is one character, not {quote(key.words)}.")
        if key.words.lower() in seen:
            raise key.fault(f"{quote(key.words)} is used twice. Capitals count as small letters.")
        seen.add(key.words.lower())
        yield key.words.lower(), value


def _ground(value: Text, places: dict[str, str]) -> Ground:
    """`places` gathers each name as it was first spelt, so that its keys share one room."""
    floor, _, place = value.words.partition(",")
    kind = value.part(floor).one_of(FLOORS, "floor")
    if not place.strip():
        return Ground(kind)
    sort, _, name = place.strip().partition(" ")
    if plain(sort) not in ("room", "place"):
        raise value.fault('After the comma, write "room" or "place" and then its name.')
    spelt = places.setdefault(plain(name), value.part(name).name())
    return Ground(kind, spelt, room=plain(sort) == "room")


def _framed(section: Section) -> list[Text]:
    """The map's lines from frame to frame, without the letters above or the numbers beside."""
    top = next((n for n, line in enumerate(section.drawing) if "+" in line.words), None)
    if top is None or top > 1:
        raise section.heading.fault("A map starts with the top of its frame, such as +--+--+.")
    drawn = section.drawing[top:]
    margin = drawn[0].words.index("+")
    length = len(drawn[0].words) - margin
    if length // _PITCH > WIDEST or len(drawn) // 2 > WIDEST:
        raise drawn[0].fault(f"A map is at most {WIDEST} squares each way.")
    if length < _PITCH or length % _PITCH != 1:
        raise drawn[0].fault("The frame takes three characters a square, and a last +.")
    for number, line in enumerate(drawn):
        if line.words[:margin].strip(" 0123456789"):
            raise line.fault("The map is ragged: this line starts left of the frame.")
        if (own := len(line.words) - margin) != length:
            raise line.fault(
                f"The map is ragged: this line has {counted(max(own, 0), 'character')},"
                f" but the top of the frame has {length}."
            )
        if number % 2 == 0 and set(line.words[margin::_PITCH]) - set("+ -|:."):
            raise line.fault("A line of edges belongs here, between two rows of squares.")
    if len(drawn) % 2 == 0 or len(drawn) == 1:
        raise drawn[-1].fault("A map ends with the bottom of its frame, such as +--+--+.")
    return [Text(line.words[margin:], line.file, line.line) for line in drawn]


def _cells(lines: Sequence[Text]) -> Iterator[tuple[Text, Square, tuple[str, str]]]:
    for y, line in enumerate(lines[1::2]):
        for x, cell in enumerate(zip(line.words[1::_PITCH], line.words[2::_PITCH], strict=True)):
            yield line, Square(x, y), cell


def _edges(lines: Sequence[Text], board: Board) -> _Edges:
    edges = _Edges()
    for number, line in enumerate(lines):
        y, is_row = divmod(number, 2)
        for x in range(board.width + is_row):
            here, at = Square(x, y), x * _PITCH
            edge = Edge(here.shifted(-1, 0) if is_row else here.shifted(0, -1), here)
            mark = line.words[at] if is_row else line.words[at + 1 : at + _PITCH]
            on_frame = any(square not in board.ground for square in edge)
            edges.read(line, mark, edge, on_frame)
            is_way = mark not in (*_OPEN, "|", "--")
            if is_way and not board.open_squares.issuperset(edge):
                raise line.fault(f"There is solid rock {edge}, so only a wall can stand there.")
    return edges


def _rock_faces(board: Board) -> Iterator[Edge]:
    for rock in board.floored("solid"):
        yield from (between(rock, side) for side in rock.sides() if side in board.open_squares)
