game("Nudge", size=(4, 4), vars={"next": tile(1), "bag": []}, hud=["next"],
     help="""Slide one step at a time; 1 and 2 make 3.
             From 3 up, equal tiles join. The next tile comes in behind
             a line that moved. Reach 384.""")

COLORS = {1: "#4aa8f0", 2: "#f2587a", 3: "#fdfaf2", 6: "#fcefc7", 12: "#fbdf93", 24: "#f9c85a",
          48: "#f5a83a", 96: "#63c7a0", 192: "#1f9e8e", 384: "#7a56d6"}

def look(t):
    return COLORS.get(t.value, "#33304a")

def join(a, b):
    if a.value + b.value == 3 or a == b and a.value >= 3:
        return a.value + b.value

def deal(g, cells):
    g.spawn(g.v.next, among=cells)
    # Drawing from a bag keeps the 1s and 2s in balance.
    bag = g.v.bag or g.shuffled([1, 2, 3] * 4)
    g.v.next, g.v.bag = tile(bag[0]), bag[1:]

def setup(g):
    g.spawn(2)  # a partner for the first tile, a 1
    for _ in range(7):
        deal(g, g.cells())

def on_swipe(g, d):
    deal(g, g.need(g.slide(d, merge=join, steps=1)))
    if g.cells(384):
        g.win(keep_playing=True)

def evaluate(g):
    return g.score + 30 * len(g.cells(EMPTY))
