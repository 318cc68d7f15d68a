# Flood. The rules come first, then the art, and last the call of game.

# The floor that each colour leaves.
POOL = {"red": "#7d2c42", "yellow": "#85692a", "green": "#226b4a", "blue": "#284c8c", "purple": "#5c3789"}

def gulp(g, color):
    shore = [p for p in g.cells(color) if EMPTY in [g[p + d] for d in DIRS]]
    return set([q for p in shore for q in g.group(p)])

def setup(g):
    g.fill(POOL.keys())
    middle = pos(g.width // 2, g.height // 2)
    g.floor[middle] = POOL[g[middle].kind]
    g.clear(middle)
    # Allow as many moves as a greedy player takes, and then put the tiles back.
    tiles = {p: g[p] for p in g.cells()}
    while g.groups(1):
        g.clear(max([gulp(g, color) for color in POOL], key=len))
        g.v.moves_left += 1
    for p in tiles:
        g[p] = tiles[p]

def on_tap(g, p):
    color = g.need(g[p], "Tap a creature, to give the pool its colour").kind
    swallowed = g.need(gulp(g, color), "The pool touches nothing of that colour")
    g.score += pow(len(g.clear(swallowed)), 2)
    for q in g.cells(EMPTY):
        g.floor[q] = POOL[color]
    g.v.moves_left -= 1
    if not g.groups(1):
        g.win()
    elif g.v.moves_left == 0:
        g.lose()

# The art: the tide comes in over a beach.

CRAB = """
    ............
    .#.#....#.#.
    .###....###.
    ..#.w..w.#..
    ..#.k..k.#..
    ..########..
    .##########.
    d.########.d
    .dd######dd.
    d..dddddd..d
    ..d......d..
    ............"""
STARFISH = """
    ............
    .....##.....
    .....##.....
    ....####....
    .##########.
    ..##k##k##..
    ...######...
    ...##dd##...
    ..###dd###..
    ..##d..d##..
    ..dd....dd..
    ............"""
TURTLE = """
    ............
    .....ll.....
    ....kllk....
    .l..dddd..l.
    .lld####dll.
    ..d#d##d#d..
    ..d##dd##d..
    ..d#d##d#d..
    ...d####d...
    ..llddddll..
    ..l......l..
    ............"""
FISH = """
    ............
    ............
    ....ddd.....
    ...#####...d
    ..###l###.dd
    .#wk#l####dd
    .####l####dd
    .d###l###.dd
    ..dd####...d
    ....ddd.....
    ............
    ............"""
OCTOPUS = """
    ............
    ....####....
    ...#l##l#...
    ..########..
    ..#w####w#..
    ..#k####k#..
    ..########..
    ...######...
    .###d##d###.
    .#.#.##.#.#.
    ..##.##.##..
    ............"""
RIPPLE = """
    ############
    ############
    ##ww########
    #w##w#######
    ############
    ############
    ############
    ############
    ########ww##
    #######w##w#
    ############
    ############"""
WAVES = """
    ................
    ...aa...........
    ..a..a..........
    aa....aa........
    ................
    ................
    ................
    ...........aa...
    ..........a..a..
    ........aa....aa
    ................
    ................"""

def creature(sprite, shape, color, dark, light):
    return {"sprite": sprite, "shape": shape, "color": color, "palette": {"d": dark, "l": light, "w": "#fff", "k": "#1d2433"}}

def water(color):
    return {"sprite": RIPPLE, "color": color, "palette": {"w": "#e3fbff"}}

LOOKS = {
    "red": creature(CRAB, "heart", "#ee3b35", "#a81f24", "#ff8f80"),
    "yellow": creature(STARFISH, "star", "#ffb300", "#c97700", "#ffe07a"),
    "green": creature(TURTLE, "circle", "#2fb34a", "#136b31", "#74c94a"),
    "blue": creature(FISH, "diamond", "#2580f0", "#164aa8", "#9fd4ff"),
    "purple": creature(OCTOPUS, "triangle", "#a347dd", "#6a249c", "#dba6ff"),
    POOL["red"]: water("#9c3550"),
    POOL["yellow"]: water("#c2840a"),
    POOL["green"]: water("#0f7a66"),
    POOL["blue"]: water("#14589e"),
    POOL["purple"]: water("#57409e"),
}

def look(t):
    return LOOKS.get(t.kind)

game("Flood", size=(11, 9), vars={"moves_left": 0}, hud=["moves_left"],
     help="""Spread the pool until it covers the board.
             Tap a creature: the pool takes its colour, and swallows each group of that colour
             that it touches. Big gulps score the most. There are always enough moves.""",
     field="flat", ground=["#fbeec6", "#f7e6b8"],
     style={"background": {"color": "#0cbdb3", "sprite": WAVES, "palette": {"a": "#5ce0d4"}},
            "frame": "#c9f7f2", "accent": "#fff", "ink": "#fff"},
     sounds={"clear": ("jump 4", 0.7), "refuse": "e3:1/2 d3", "win": "d5 f#5 a5 b5 a5 d6:4", "lose": "a4:2 f4:2 d4:2 a3:4"})
