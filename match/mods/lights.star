game("Lights", vars={"taps_left": 0}, hud=["taps_left"],
     help="Switch every lamp off. A tap flips a lamp and its four neighbours, and the taps are counted.",
     # Setup taps each x on a dark board, so every level can be undone.
     legend={"x": (None, "tap")},
     levels=[
         "x.. ... ..x",
         ".x.. ...x .... .x..",
         "#...# .x.x. ..x.. ..... #.x.#",
         "##.## #x.x# ..x.. #x.x# ##.##",
         "x.... ..x.. .x..x ..... ...x."])

def look(t):
    if t == "on":
        return {"color": "#ffd84a", "shape": "star"}
    return {"color": "#4a5070", "shape": "ring"}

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
    g.need(g[p] != WALL)
    flip(g, p)
    g.v.taps_left -= 1
    if not g.cells("on"):
        g.win()
    elif g.v.taps_left == 0:
        g.lose()

def evaluate(g):
    return -len(g.cells("on"))
