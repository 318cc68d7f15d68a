game("Flood", size=(11, 9), vars={"moves_left": 0}, hud=["moves_left"],
     help="""Spread the pool until it covers the board.
             Tap a gem: the pool takes its colour, and swallows each group of that colour
             that it touches. Big gulps score the most. There are always enough moves.""")

POOL = {"red": "#7d2c42", "yellow": "#85692a", "green": "#226b4a", "blue": "#284c8c", "purple": "#5c3789"}

def look(t):
    if t.kind in POOL.values():
        return {"color": t.kind, "label": ""}

def gulp(g, color):
    shore = [p for p in g.cells(color) if EMPTY in [g[p + d] for d in DIRS]]
    return set([q for p in shore for q in g.group(p)])

def setup(g):
    g.fill(POOL.keys())
    middle = pos(g.width // 2, g.height // 2)
    g.floor[middle] = POOL[g[middle].kind]
    g.clear(middle)
    # Allow as many moves as a greedy player takes, and then put the gems back.
    gems = {p: g[p] for p in g.cells()}
    while g.groups(1):
        g.clear(max([gulp(g, color) for color in POOL], key=len))
        g.v.moves_left += 1
    for p in gems:
        g[p] = gems[p]

def on_tap(g, p):
    color = g.need(g[p]).kind
    g.score += pow(len(g.clear(g.need(gulp(g, color)))), 2)
    for q in g.cells(EMPTY):
        g.floor[q] = POOL[color]
    g.v.moves_left -= 1
    if not g.groups(1):
        g.win()
    elif g.v.moves_left == 0:
        g.lose()
