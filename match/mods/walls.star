# Walls. The rules come first, then the art, and last the call of game.

LEVELS = [
    level("""
        ....
        .#..
        ....
        ....""", name="The Porch"),
    level("""
        .....
        .#.#.
        .....
        .#.#.
        .....""", name="Hall of Pillars"),
    level("""
        #...#
        .....
        ..#..
        .....
        #...#""", name="The Sanctum"),
]

def join(a, b):
    if a == b:
        return 2 * a.value

def setup(g):
    g.v.goal = tile([128, 256, 512][g.level - 1])
    g.spawn(2)
    g.spawn(2)

def on_swipe(g, d):
    g.need(g.slide(d, merge=join))  # slide knows about walls
    g.spawn([2] * 9 + [4])
    if g.cells(g.v.goal):
        g.win()

# The art: a Greek temple, in the colours of a vase.

PILLAR = """
    .########.
    #d######d#
    .dddddddd.
    ..#d##d#..
    ..#d##d#..
    ..#d##d#..
    ..#d##d#..
    ..#d##d#..
    .########.
    .dddddddd."""
MEANDER = """
    ..........
    aaaaaaaa..
    a......a..
    a.aaaa.a..
    a.a....a..
    a.aaaaaa..
    a.........
    aaaaaaaaaa
    ..........
    aaaaaaaaaa"""

GLAZES = {2: "#e8b584", 4: "#db8a4a", 8: "#b84a28", 16: "#8f9a3f", 32: "#3f8f73", 64: "#2a7fa8",
          128: "#3350a8", 256: "#8a3a85", 512: "#f5c531"}

def look(t):
    return GLAZES.get(t.value, "#fffaf0")

game("Walls", vars={"goal": tile(2)}, hud=["goal"], levels=LEVELS,
     help="""Slide and join equal tiles, with walls in the way.
             Tiles stop at a wall and never join across it.
             Make the goal tile to reach the next room.""",
     field="tray", ground="#33241f", wall={"sprite": PILLAR, "color": "#f2ead9", "palette": {"d": "#a89c87"}},
     style={"background": {"color": "#c4501f", "sprite": MEANDER, "palette": {"a": "#b0441a"}},
            "frame": "#1c1311", "accent": "#ffe9c7", "ink": "#fff3e0"},
     sounds={"move": ("hit 8", 0.35), "win": "d4 f4 a4 b4 d5:2 a4 d5:4", "lose": "a4:2 g4:2 f4:2 e4:4"})
