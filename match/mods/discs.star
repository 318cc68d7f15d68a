game("Discs", size=(7, 7), vars={"next": tile(1), "rise": 8, "waves": 8}, hud=["next", "rise", "waves"],
     help="""Drop discs; each pops in a run as long as its number.
             A run is an unbroken line of discs, across or down. Two pops beside a stone
             open it. Every eight drops a row of stones rises: outlast eight waves.""")

NUMBERS = [1, 2, 3, 4, 5, 6, 7]
COLORS = ["green", "yellow", "orange", "red", "purple", "cyan", "blue"]
STONES = {"stone": {"shape": "disc", "color": "gray"}, "cracked": {"shape": "ring", "color": "silver"}}

# Each row and column goes one cell past the edge, which ends its last run.
LINES = [[pos(i, j) for i in range(8)] for j in range(7)] + [[pos(j, i) for i in range(8)] for j in range(7)]

def look(t):
    return STONES.get(t.kind) or {"shape": "disc", "color": COLORS[(t.value - 1) % 7]}

def ripe(g):
    discs, found = {p: g[p].value for p in g.cells() if g[p]}, []
    for line in LINES:
        run = []
        for p in line:
            if p in discs:
                run.append(p)
            elif run:
                found += [q for q in run if discs[q] == len(run)]
                run = []
    return found

def settle(g):
    for chain in range(1, 100):
        g.slide(DOWN)
        popped = g.clear(ripe(g))
        if not popped:
            return
        g.beep(chain - 1)
        g.score += 7 * chain * chain * len(popped)
        for q in [q for p in popped for q in g.near(p)]:
            if g[q].kind in STONES:
                g[q] = "cracked" if g[q] == "stone" else g.pick(NUMBERS)

def setup(g):
    for p in g.edge(DOWN):
        g[p] = "stone"
    g.v.next = tile(g.pick(NUMBERS))

def on_column(g, top):
    g.need(not g[top])
    g[top] = g.v.next
    settle(g)
    g.v.next, g.v.rise = tile(g.pick(NUMBERS)), g.v.rise - 1
    if g.v.rise > 0:
        return
    if any([g[p] for p in g.edge(UP)]):
        return g.lose()
    g.slide(UP, steps=1)
    for p in g.edge(DOWN):
        g[p] = "stone"
    settle(g)
    g.v.rise, g.v.waves = 8, g.v.waves - 1
    if g.v.waves == 0:
        g.win()

def evaluate(g):
    return 2 * len(g.cells(EMPTY)) - len(g.cells("stone")) - 5 * len([p for p in g.edge(UP) if g[p]])
