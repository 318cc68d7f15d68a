game("Rain", size=(4, 6), tick=0.5, undo=True)

def on_tick(g):
    g.clear(g.edge(DOWN))
    g.slide(DOWN, steps=1)
    g.spawn("blue", among=g.edge(UP))

def on_tap(g, p):
    g.need(g.clear(p))
    g.score += 1
