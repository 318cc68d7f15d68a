# A column of gems falls for ever, at 20 ticks a second, over a board that is half full.
GEMS = {"red": "square", "yellow": "triangle", "green": "hexagon", "blue": "diamond"}

game("Plunge", size=(7, 13), tick=0.05, vars={"x": 3, "y": 0, "last": "----"}, hud=["last"])

def look(t):
    return {"color": t.kind, "shape": GEMS[t.kind]}

def setup(g):
    for p in g.cells():
        if p.x == 3 and p.y < 3 or p.x not in (2, 3):
            g[p] = g.pick(GEMS.keys()) if p.x == 3 or p.y > 3 else None

def shift(g, step):
    for i in (2, 1, 0):
        g.move((g.v.x, g.v.y + i), step + (g.v.x, g.v.y + i))
    g.v.x, g.v.y = g.v.x + step.x, g.v.y + step.y

def on_swipe(g, d):
    g.need(d.x and g.v.x + d.x in (2, 3))
    shift(g, d)
    g.v.last = "<<<<" if d == LEFT else ">>>>"

def on_tick(g):
    shift(g, DOWN if g.v.y < g.height - 3 else UP * g.v.y)
