game("Sums", size=(4, 1), alphabet="12uiq", mark="Circle", boxes=2, buttons={"Wipe": "w"})

def setup(g):
    g.clues(DOWN, [g.pick([1, 2]) for _ in range(4)])

def on_type(g, p, c):
    g.need(c.isdigit() and not g[p])
    g[p] = int(c)
    if not g.cells(EMPTY):
        g.win()

def on_mark(g, p):
    g.floor[p] = None if g.floor[p] else "gold"

def on_button(g, name):
    g.need(g.cells(1))
    g.clear(g.cells(1))
