# The script API of puzzles, for editors. "puzzles stubs" writes this file.
#
# Pyright takes these names as built in. Starlark has no annotations, so give a
# hook's types in a comment, which is all that Game, Pos and the like are for:
#
#   def setup(g):               # type: (Game) -> None
#   def on_swipe(g, d):         # type: (Game, Pos) -> None
#   def on_tap(g, p):           # type: (Game, Pos) -> None
#   def on_swap(g, a, b):       # type: (Game, Pos, Pos) -> None
#   def on_column(g, top):      # type: (Game, Pos) -> None
#   def on_drag(g, p, d, n):    # type: (Game, Pos, Pos, int) -> None
#   def on_path(g, cells):      # type: (Game, list[Pos]) -> None
#   def can_link(g, path, p):   # type: (Game, list[Pos], Pos) -> bool
#   def on_button(g, name):     # type: (Game, str) -> None
#   def on_choice(g, name):     # type: (Game, str) -> None
#   def on_tick(g):             # type: (Game) -> None
#   def on_mark(g, p):          # type: (Game, Pos) -> None
#   def on_type(g, p, c):       # type: (Game, Pos, str) -> None
#   def on_hint(g):             # type: (Game) -> str | tuple[str, str] | None
#   def on_place(g, i, p):      # type: (Game, int, Pos) -> None
#   def on_relocate(g, a, b):      # type: (Game, Pos, Pos) -> None
#   def on_stuck(g):            # type: (Game) -> None
#   def on_guess(g):            # type: (Game) -> None
#   def look(tile):             # type: (Tile) -> Look
#   def evaluate(g):            # type: (Game) -> float

from typing import Any, Callable, Iterable, Literal, Mapping, NoReturn, Sequence, TypedDict, TypeVar

_T = TypeVar("_T")

class Pos:
    """A cell or a direction. Positions sort in reading order, and can key a dict."""
    @property
    def x(self) -> int:
        """The column, from 0 at the left."""
    @property
    def y(self) -> int:
        """The row, from 0 at the top."""
    def __add__(self, other: _Place) -> Pos: ...
    def __sub__(self, other: _Place) -> Pos: ...
    def __mul__(self, times: int) -> Pos: ...
    def __rmul__(self, times: int) -> Pos: ...
    def __neg__(self) -> Pos: ...
    def __lt__(self, other: Pos) -> bool: ...
    def __le__(self, other: Pos) -> bool: ...

class Tile:
    """What a cell holds. It never changes. Without a special, it is == to its number or name."""
    @property
    def kind(self) -> Any:
        """Its name, the number of a number tile, or None."""
    @property
    def value(self) -> int:
        """Its number, or 0."""
    @property
    def special(self) -> str | None:
        """Its extra power, which matching ignores."""
    def __eq__(self, other: object) -> bool: ...
    def __hash__(self) -> int: ...

_Place = Pos | tuple[int, int]
_Cells = _Place | Iterable[_Place]
_AnyTile = Tile | int | str | None
Piece = dict[Pos, Tile]
_AnyPiece = Mapping[Pos, _AnyTile]

class Match:
    """A line of matching tiles, or several that cross."""
    cells: list[Pos]
    """In reading order."""
    kind: Any
    """The kind of its tiles."""
    value: int
    """The value of its tiles."""
    longest: int
    """The length of its longest line."""
    cross: bool
    """Whether lines cross in it."""
    at: Pos
    """Where a special belongs: the cell just swapped, else a crossing, else the middle."""

class _Look(TypedDict, total=False):
    color: str
    """A name such as "red", or "#rrggbb"."""
    ink: str
    """The label's colour."""
    shape: Literal["block", "disc", "ring", "cross", "circle", "square", "diamond", "triangle", "hexagon", "star", "heart", "jelly", "exit", "ice", "crate", "stone", "moss", "urn"]
    thick: bool
    """Gives jelly or ice a second coat."""
    label: str | int
    """Up to 12 characters on the tile."""
    aura: Literal["flame", "star", "nova", "hyper", "glow"]
    sprite: str | Sequence[str]
    """Rows of one character a pixel, up to 32 by 32. A dot is clear, and # the tile's colour."""
    palette: Mapping[str, str]
    """The colours of the sprite's other characters."""
    image: str | tuple[str, int, int, int, int]
    """A PNG beside the script, or a part of one: ("sheet.png", x, y, width, height)."""
    flip: bool
    """Mirrors the picture from left to right."""
    turn: int
    """Quarter turns clockwise."""
    frames: Sequence[Any]
    """Sprites or images that are shown in turn."""
    fps: float
    """Frames a second, 4 by default."""

Look = _Look | str | None

class _Level:
    """An item of game(levels=...)."""

class Floor:
    """The floor or another layer, which stays put whatever the tiles do."""
    def __getitem__(self, p: _Place) -> Tile: ...
    def __setitem__(self, p: _Place, tile: _AnyTile) -> None: ...
    def cells(self, t: _AnyTile | Iterable[_AnyTile] = ...) -> list[Pos]:
        """The cells where this layer matches t, or any of a list."""

class Game:
    """The position. g[p] reads and writes a tile, and "p in g" says whether p is on the board."""
    def __getitem__(self, p: _Place) -> Tile: ...
    def __setitem__(self, p: _Place, tile: _AnyTile) -> None: ...
    def __contains__(self, p: _Place) -> bool: ...
    score: int
    """A whole number that you can set."""
    player: int
    """Whose turn it is, 0 or 1. It passes after each move, unless the move sets it."""
    hand: list[Any]
    """The pieces beside the board, with None for an empty place. Set one, or all of them."""
    tick: float
    """In a real-time game, the seconds between ticks. Setting it starts the wait anew, and 0 stops them."""
    @property
    def width(self) -> int:
        """The number of columns."""
    @property
    def height(self) -> int:
        """The number of rows."""
    @property
    def moves(self) -> int:
        """The moves so far, counting the one being played."""
    @property
    def level(self) -> int:
        """From 1, or 0 in a game without levels."""
    @property
    def floor(self) -> Floor:
        """The layer under the tiles: g.floor[p]."""
    @property
    def v(self) -> Any:
        """The variables of game(vars=...), to read and set: g.v.lives."""
    @property
    def options(self) -> Any:
        """The values of game(options=...), as the player chose them."""
    def layer(self, name: str) -> Floor:
        """One of game(layers=...), to use like g.floor: g.layer("item")[p]."""
    def need(self, condition: _T, why: str = "") -> _T:
        """Rejects the move, and undoes all that it did, unless the condition is true. The player is told why."""
    def allow(self) -> None:
        """Says that the move is legal, so that a search for legal moves can skip the rest of the hook."""
    def cells(self, t: _AnyTile | Iterable[_AnyTile] = ...) -> list[Pos]:
        """All cells, or those that match t or any of a list, in reading order."""
    def near(self, p: _Place, diagonal: bool = False) -> list[Pos]:
        """The neighbours of p that are on the board."""
    def line(self, p: _Place, d: _Place) -> list[Pos]:
        """The whole row or column through p, running toward d."""
    def edge(self, d: _Place) -> list[Pos]:
        """The cells along the edge that d points at."""
    def group(self, p: _Place) -> list[Pos]:
        """The connected cells that match the tile at p."""
    def groups(self, n: int = 2) -> list[list[Pos]]:
        """Every group of n or more connected, matching tiles."""
    def matches(self, n: int = 3, diagonal: bool = False) -> list[Match]:
        """The straight lines of n or more matching tiles, joined where they cross."""
    def pick(self, list: Iterable[_T]) -> _T:
        """A random item."""
    def shuffled(self, list: Iterable[_T]) -> list[_T]:
        """A copy in random order."""
    def slide(self, d: _Place, merge: Callable[[Tile, Tile], _AnyTile] | None = None, steps: int | None = None) -> list[Pos]:
        """Slides all tiles, and gives the trailing cell of each line that moved.

        merge(ahead, behind) returns the tile that two become, whose value is scored, or None.
        """
    def fall(self, refill: _AnyTile | Iterable[_AnyTile], sources: _Cells | None = None, fixed: _Cells | None = None) -> bool:
        """Lets tiles fall and slip round walls and the cells in fixed, and says whether any moved.

        New tiles, picked from refill, enter at sources: by default the top row.
        """
    def reshuffle(self, cells: _Cells, n: int = 3) -> bool:
        """Mixes the tiles of cells so that none is in a line of n, but a swap makes one. Says whether it could."""
    def squeeze(self, d: _Place) -> bool:
        """Closes up empty columns or rows toward d, and says whether any moved."""
    def move(self, a: _Place, b: _Place) -> None:
        """Moves the tile at a to the empty cell b."""
    def swap(self, a: _Place, b: _Place) -> None:
        """Exchanges two tiles."""
    def rotate(self, cells: _Cells, n: int = 1) -> None:
        """Moves each tile n places along the list, wrapping round."""
    def merge(self, cells: _Cells, to: _Place, tile: _AnyTile) -> None:
        """Draws the tiles of cells together into one new tile."""
    def clear(self, cells: _Cells, chain: Callable[[Game, Pos], _Cells | None] | None = None) -> list[Pos]:
        """Empties cells, and any that chain(g, p) adds for each doomed tile. Gives the cells emptied."""
    def spawn(self, what: _AnyTile | Iterable[_AnyTile], among: _Cells | None = None) -> Pos | None:
        """Puts a tile, or a pick from a list, on a random empty cell. Gives that cell, if there is one."""
    def fill(self, what: _AnyTile | Iterable[_AnyTile]) -> None:
        """Puts a tile, or a pick from a list, on every empty cell."""
    def fits(self, piece: _AnyPiece | None, p: _Place) -> bool:
        """Whether the piece, with its top left corner at p, covers only empty cells of the board."""
    def put(self, piece: _AnyPiece, p: _Place) -> list[Pos]:
        """Sets the piece's tiles with its top left corner at p. Gives those cells."""
    def resize(self, width: int, height: int) -> None:
        """Starts from an empty board of another size. Only in setup."""
    def win(self, keep_playing: bool = False, text: str = "", player: int | None = None) -> None:
        """Wins the game or the level. The text is shown with the result."""
    def lose(self, text: str = "") -> None:
        """Ends the game. The text is shown with the result."""
    def draw(self, text: str = "") -> None:
        """Ends a game for two players without a winner."""
    def beep(self, step: int = 0) -> None:
        """Sounds a tone of a rising scale, from 0 to 11."""
    def sound(self, name: str) -> None:
        """Plays one of game(sounds=), in place of the engine's sound for the move."""
    def effect(self, name: Literal["flame", "star", "nova", "hyper", "glow"], p: _Place, cells: _Cells = ..., grand: bool = False) -> None:
        """Shows the blast of a special from p over cells. It changes nothing."""
    def say(self, text: object) -> None:
        """Shows a passing message."""
    def tell(self, text: str) -> None:
        """Shows text that waits for a key. A blank line parts paragraphs."""
    def ask(self, text: str, choices: Sequence[str]) -> None:
        """Puts a question. The next move is the answer, which goes to on_choice(g, name)."""
    def clues(self, edge: _Place, lines: Iterable[str | int | Sequence[str | int] | None], done: Iterable[bool] = ...) -> None:
        """Puts text along the edge that a direction points at, one item for each row or column. Those that are done are faint."""
    def pause(self, seconds: float) -> None:
        """Holds the animation still, for up to 10 seconds."""

class _Bar: ...

def bar(var: str, most: str | float, color: str = ...) -> _Bar:
    """An item of hud: a meter of one var against another, or against a number."""

class _Goals: ...

def goals(var: str) -> _Goals:
    """An item of hud: a dict from tile to how many are left, shown as icons that count down."""

def game(
    title: str,
    size: int | Sequence[int] = (8, 8),
    levels: Sequence[str | _Level] = ...,
    legend: Mapping[str, _AnyTile | tuple[_AnyTile, _AnyTile] | Mapping[str, _AnyTile]] = ...,
    vars: Mapping[str, Any] = ...,
    hud: Sequence[str | _Bar | _Goals] = ...,
    keep: Sequence[str] = ...,
    players: Sequence[str] = ...,
    secret: Sequence[str] = ...,
    buttons: Sequence[str] | Mapping[str, str] = ...,
    tick: float = ...,
    mark: str = ...,
    alphabet: str = ...,
    boxes: int | Sequence[int] = ...,
    hand: int = ...,
    relocate: str = ...,
    options: Mapping[str, Any] = ...,
    help: str = "",
    author: str = "",
    field: Literal["tray", "chequer", "flat"] = ...,
    style: Mapping[str, Any] = ...,
    wall: Look = None,
    ground: Look | Sequence[Look] = None,
    intro: str = "",
    outro: str = "",
    hints: bool | Literal["own"] = True,
    undo: bool = True,
    layers: Sequence[str] = ...,
    inert: Sequence[str] = ...,
    sounds: dict[str, str | tuple[str, float]] = ...,
    music: str | tuple[str, float] | None = None,
) -> None:
    """Declares the game. Call it once, at the top.

    levels are maps: a dot is empty, # a wall, a digit that number, and legend gives other
    characters a tile or (tile, floor). vars are the starting values of g.v, and hud names
    those to show. Each of options becomes a flag, read from g.options.
    """

def level(
    map: str | _Level | None,
    name: str = "",
    intro: str = "",
    outro: str = "",
    vars: Mapping[str, Any] = ...,
    stars: Sequence[int] = ...,
    style: Mapping[str, Any] = ...,
) -> _Level:
    """An item of levels. With None for a map, the board is empty.

    vars overrides starting values. stars is the scores that earn one, two and three stars,
    or in a game without points the most moves that do.
    """

def maps(text: str) -> list[_Level]:
    """The levels of a collection. A space is a cell, blank lines part the maps, and comments name them."""

def pos(x: int, y: int) -> Pos:
    """The cell in column x and row y, from 0 at the top left."""

def tile(kind: _AnyTile, special: str | None = None, value: int | None = None) -> Tile:
    """A tile, such as tile(2), tile("red", "flame") or tile("bomb", value=3)."""

def piece(shape: str, tile: _AnyTile | Mapping[str, _AnyTile]) -> Piece:
    """A dict from position to tile, such as piece("xx. .xx", "red"). A dict gives each letter its own tile."""

def turned(piece: _AnyPiece, times: int = 1) -> Piece:
    """The piece after quarter turns clockwise, with its top left corner at pos(0, 0)."""

def sum(list: Iterable[Any], start: Any = 0) -> Any:
    """Adds up a list. True counts as 1."""

def pow(base: int, exponent: int) -> int:
    """A whole number to a power from 0 to 512."""

def fail(*message: object) -> NoReturn:
    """Stops with an error."""

EMPTY: Tile
"""The tile of a cell that holds nothing. It is false."""
WALL: Tile
"""Never moves, matches or clears, and is what lies off the board."""
UP: Pos
DOWN: Pos
LEFT: Pos
RIGHT: Pos
DIRS: list[Pos]
"""UP, DOWN, LEFT and RIGHT."""
