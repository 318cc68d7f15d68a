game("Shells", size=(7, 1), vars={"pea": None}, secret=["pea"], mark="Flag")

def setup(g):
    g.fill("shell")
    on_guess(g)

def on_guess(g):
    g.v.pea = g.pick(g.cells("shell"))

def on_tap(g, p):
    g.need(g.clear(p))
    if p == g.v.pea:
        g.win()

def on_mark(g, p):
    g.floor[p] = None if g.floor[p] else "gold"
