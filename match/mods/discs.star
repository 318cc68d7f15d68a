# Discs. The rules come first, then the art, and last the call of game.

NUMBERS = [1, 2, 3, 4, 5, 6, 7]

# Each row and column goes one cell past the edge, which ends its last run.
LINES = [[pos(i, j) for i in range(8)] for j in range(7)] + [[pos(j, i) for i in range(8)] for j in range(7)]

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
    g.need(not g[top], "That column is full")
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

# The art: a billiard room.

STONE = """
    ............
    ..llllllll..
    .ll#######d.
    .l########d.
    .l##d#####d.
    .l########d.
    .l#####d##d.
    .l########d.
    .l#d######d.
    .l#######dd.
    ..dddddddd..
    ............"""
CRACKED = """
    ............
    ..llll.lll..
    .ll##d.l##d.
    .l##d.l###d.
    .l##d.l###d.
    .l###d.l#dd.
    .ldd#d......
    ......l#lld.
    .lll#d.l##d.
    .l##d.l##dd.
    ..ddd.dddd..
    ............"""
DAMASK = """
    ............
    .....aa.....
    ....aaaa....
    ...aa..aa...
    ..aa....aa..
    .aa..aa..aa.
    ..aa....aa..
    ...aa..aa...
    ....aaaa....
    .....aa.....
    ............
    a..........a"""

BALLS = ["#ffd21f", "#2462e0", "#e5322d", "#8a3fd1", "#ff8a1e", "#f5f0e1", "#ff8fc7"]
SLATE = {"l": "#c3cdd1", "d": "#4f5b63"}
STONES = {
    "stone": {"shape": "square", "color": "#8b989f", "sprite": STONE, "palette": SLATE},
    "cracked": {"shape": "cross", "color": "#a9b4b9", "sprite": CRACKED, "palette": SLATE},
}

def look(t):
    return STONES.get(t.kind) or {"shape": "disc", "color": BALLS[(t.value - 1) % 7]}

game("Discs", size=(7, 7), vars={"next": tile(1), "rise": 8, "waves": 8}, hud=["next", "rise", "waves"],
     help="""Drop discs; each pops in a run as long as its number.
             A run is an unbroken line of discs, across or down. Two pops beside a stone
             open it. Every eight drops a row of stones rises: outlast eight waves.""",
     field="flat", ground=["#0b4a73", "#0a456c"],
     style={"background": {"color": "#5f0f1e", "sprite": DAMASK, "palette": {"a": "#6d1726"}},
            "frame": "#3a1a10", "accent": "#f2c75c", "ink": "#fbeed8"},
     sounds={"move": ("hit 3", 0.6), "refuse": "c3:1/2 c3:1/2",
             "win": "g4 bb4 c5 eb5:1/2 e5:1/2 g5 c6:4", "lose": "g3:2 f#3:2 f3:2 eb3 c3:4"})
