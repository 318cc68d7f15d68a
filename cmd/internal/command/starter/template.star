# Your game. Keep it running beside your editor: each save changes it at once.
# Lines marked TRY are good places to start. "puzzles check" on this file finds faults.
# "puzzles new tale --from brood" writes a game with a story and sprites to learn from.

# One character a cell: . is empty, # is a wall, and legend has the rest.
# TRY "puzzles edit" on this file: it paints these maps, and says whether each can be won.
LEVELS = [
    level("""
        @..*..*
        .......
        ...#..*
        .......
        *...*..
    """, name="Dusk"),
    level("""
        *..#..*
        .......
        .*.@.*#
        #......
        ...*...
        *...#.*
    """, name="Midnight"),
    level("""
        .*...#.*
        ...#....
        *....*.#
        .#.@....
        ......#*
        *.#.*...
    """, name="Dawn"),
]

game("TITLE",
     help="Dash through all the stars. Each dash leaves a rock behind, and each star blasts the rocks around it.",
     levels=LEVELS, legend={"@": "hero", "*": "star", "o": "rock"},
     vars={"streak": 0},   # what changes during a game, used as g.v.streak
     hud=["streak"],       # shown beside the board
     style={"background": ["#1b1040", "#06202e"], "accent": "gold"},  # TRY ["skyblue", "ivory"]
     field="flat", ground=["#ffffff0c", "#ffffff18"],                 # TRY ground="darkgreen"
     wall={"shape": "stone", "color": "#4a3f86"},
     sounds={"catch": "coin 3"},  # TRY "c5 e5 g5"; "puzzles sound coin 1-10" plays ten to choose from
     # TRY music="c3 g3 e4 g3 | a2 e3 c4 e3",
     # TRY intro="The stars are falling, and you have one basket.", hints=False,
)

# Starts a level, once its map is laid out. g is the game, and g[p] is the tile at position p.
# TRY g.spawn("star") here, which puts one more on a random empty cell.
def setup(g):  # type: (Game) -> None
    if len(g.cells("hero")) != 1 or not g.cells("star"):
        fail("A level needs one hero and some stars.")

# Called for an arrow key or a swipe. d is LEFT, RIGHT, UP or DOWN.
def on_swipe(g, d):  # type: (Game, Pos) -> None
    start = g.cells("hero")[0]
    end, caught = start, []
    while g[end + d] in [EMPTY, "star"]:  # off the board, all is WALL
        end += d
        if g[end] == "star":
            caught.append(end)
    g.need(end != start)   # rejects the move; with no move left, the game is over

    g.merge([start] + caught, end, "hero")  # every change is animated
    g[start] = "rock"
    for p in caught:
        g.clear([q for q in g.near(p, diagonal=True) if g[q] == "rock"])

    g.v.streak = g.v.streak + 1 if caught else 0
    g.score += 10 * len(caught) * g.v.streak
    if caught:
        g.sound("catch")   # TRY print(caught), g.say("Yum!") or g.tell("A star speaks.")
    if not g.cells("star"):
        g.win(text="The sky is yours.")

# TRY a second kind of move: take the # off these four lines, and click a rock.
# def on_tap(g, p):
#     g.need(g[p] == "rock" and g.score >= 20)
#     g.clear(p)
#     g.score -= 20

# Says how a tile is drawn. TRY "diamond", "#40e0d0" or "aura": "flame", or redraw the rock:
# a sprite is rows of pixels, where . is clear and # is the tile's colour.
def look(tile):  # type: (Tile) -> Look
    if tile == "hero":
        return {"shape": "heart", "color": "pink"}
    if tile == "star":
        return {"shape": "star", "color": "yellow"}
    return {"shape": "block", "color": "#7d8299", "palette": {"o": "#4d5166"},
            "sprite": "........ ..####.. .##o###. .######. .####oo. .#o##oo. ..####.. ........"}
