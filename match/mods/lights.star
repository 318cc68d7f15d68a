# Lights. The rules come first, then the art, and last the call of game.

# Setup taps each x on a dark board, so every level can be undone. Three stars are for a shortest solution.
LEVELS = [
    level("x.. ... ..x", name="The Cottage", stars=[8, 4, 2]),
    level(".x.. ...x .... .x..", name="Corner House", stars=[12, 6, 3]),
    level("#...# .x.x. ..x.. ..... #.x.#", name="Night Owls", stars=[16, 8, 4]),
    level("##.## #x.x# ..x.. #x.x# ##.##", name="The Clock Tower", stars=[20, 10, 5]),
    level("x.... ..x.. .x..x ..... ...x.", name="Grand Hotel", stars=[20, 10, 5]),
]

def flip(g, p):
    for q in [p] + g.near(p):
        if g[q] != WALL:
            g[q] = "off" if g[q] == "on" else "on"

def setup(g):
    g.fill("off")
    for p in g.floor.cells("tap"):
        g.floor[p] = None
        flip(g, p)
        g.v.taps_left += 4

def on_tap(g, p):
    g.need(g[p] != WALL, "There is no lamp there")
    flip(g, p)
    g.v.taps_left -= 1
    if not g.cells("on"):
        g.win()
    elif g.v.taps_left == 0:
        g.lose()

def evaluate(g):
    return -len(g.cells("on"))

# The art: the windows of a house at dusk.

LIT = """
    bbbbbbbbbbbbbbbb
    bbbbffffffffbbbb
    bbbfcc#ff#ccfbbb
    bbfccc#ff#cccfbb
    bbfcc##ff##ccfbb
    bbfcc##ff##ccfbb
    bbffffffffffffbb
    bbfc###ff###cfbb
    bbfc###ff###cfbb
    bbf####ff####fbb
    bbf####ff####fbb
    bbf####ff####fbb
    bbffffffffffffbb
    bttttttttttttttb
    bbkkkkkkkkkkkkbb
    bbbbbbbbbbbbbbbb"""
DARK = """
    bbbbbbbbbbbbbbbb
    bbbbffffffffbbbb
    bbbf###ff###fbbb
    bbf##g#ff####fbb
    bbf#g##ff####fbb
    bbfg###ff####fbb
    bbffffffffffffbb
    bbf####ff####fbb
    bbf####ff##g#fbb
    bbf####ff#g##fbb
    bbf####ffg###fbb
    bbf####ff####fbb
    bbffffffffffffbb
    bttttttttttttttb
    bbkkkkkkkkkkkkbb
    bbbbbbbbbbbbbbbb"""
BRICKS = """
    bbbbbbbbbbbbbbbb
    bbbbbbbbbbbbbbbb
    bbkkkkbkkkkbbbbb
    bbkkkkbkkkkbbbbb
    bbbbbbbbbbbbbbbb
    bbbbkkkkbbbbbbbb
    bbbbkkkkbbbbbbbb
    bbbbbbbbbbbbbbbb
    bbbbbbbbbbbbbbbb
    bbbbbbbbbbkkkkbb
    bbbbbbbbbbkkkkbb
    bbbbbbbbbbbbbbbb
    bbbkkkkbkkkkbbbb
    bbbkkkkbkkkkbbbb
    bbbbbbbbbbbbbbbb
    bbbbbbbbbbbbbbbb"""

HOUSE = {"b": "#39355c", "k": "#28254a", "t": "#7d77a8"}
ON = HOUSE | {"f": "#b5651d", "c": "#fff6cf", "t": "#f0b866"}
OFF = HOUSE | {"f": "#565185", "g": "#2f4270"}

def look(t):
    if t == "on":
        return {"color": "#ffd84a", "shape": "star", "sprite": LIT, "palette": ON}
    return {"color": "#121833", "shape": "ring", "sprite": DARK, "palette": OFF}

game("Lights", vars={"taps_left": 0}, hud=["taps_left"],
     help="Switch every lamp off. A tap flips a lamp and its four neighbours, and the taps are counted.",
     legend={"x": (None, "tap")}, levels=LEVELS,
     field="flat", ground=HOUSE["b"], wall={"sprite": BRICKS, "palette": HOUSE},
     style={"background": ["#12305e", "#e8825a"], "frame": "#1c1a38", "accent": "#ffd84a", "ink": "#fff6e0"},
     sounds={"move": ("blip 7", 0.6), "win": "300bpm e5 e5 g5:2 e5 e5 g5:2 c6:4", "lose": "a4:2 e4:2 c4:2 a3:4"})
