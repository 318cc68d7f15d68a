game("Flip", players=["Black", "White"], vars={"black": 2, "white": 2}, hud=["black", "white"],
     field="chequer", ground=["#12855a", "#0f7d54"], layers=["dots", "tile"],
     style={"background": ["#2b1a12", "#140b07"], "ink": "#f3e7d3", "accent": "#e8b64c", "frame": "#6b4226"},
     sounds={"place": "g3:1/2", "flip1": "c5:1/2", "flip2": "e5:1/2", "flip3": "g5:1/2", "flip4": "c6:1/2",
             "pass": "e4 c4:2", "win": "g4 c5 e5 g5:2 e5 g5:4", "lose": "g4:2 eb4:2 c4:4"},
     help="""Trap the other side's discs to flip them to your colour.
             Play on a dot: every straight run of theirs between that disc and another of yours turns over.
             A side with no move passes. When neither has one, the side with more discs wins. Corners never flip.""")

SIDES = ["black", "white"]
DOT = ["." * 16] * 6 + ["......%s......" % row for row in (".gg.", "gggg", "gggg", ".gg.")] + ["." * 16] * 6
LOOKS = {
    "black": {"shape": "disc", "color": "#17171c"},
    "white": {"shape": "disc", "color": "#f6f1e4", "label": "O", "ink": "transparent"},  # The label is for terminals.
    "dot": {"shape": "diamond", "color": "#12855a", "ink": "#ffd75f", "sprite": DOT, "palette": {"g": "#e8b64c"}},
}
CELLS = [pos(x, y) for y in range(8) for x in range(8)]
STEPS = [pos(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]
RAYS = {p: [[p + d * n for n in range(1, 8) if p + d * n in CELLS] for d in STEPS if p + d * 2 in CELLS] for p in CELLS}
CORNERS = {pos(x, y): [pos(x, y) + d for d in STEPS if pos(x, y) + d in CELLS] for x in (0, 7) for y in (0, 7)}

def look(t):
    return LOOKS.get(t.kind)

def open_cells(mine, theirs):
    cells = []
    for p in mine:
        for ray in RAYS.get(p, []):
            if ray[0] in theirs:
                for q in ray:
                    if q not in theirs:
                        if q not in mine:
                            cells.append(q)
                        break
    return cells

def hand_over(g, player):
    discs = [set(g.cells(side)) for side in SIDES]
    g.v.black, g.v.white = len(discs[0]), len(discs[1])
    dots = g.layer("dots")
    for p in dots.cells("dot"):
        dots[p] = None
    for side in (player, 1 - player):
        cells = [p for p in open_cells(discs[side], discs[1 - side]) if p in g]
        if cells:
            if side != player:
                g.say(SIDES[player].title() + " has no move, and passes")
                g.sound("pass")
            for p in cells:
                dots[p] = "dot"
            g.player = side
            return
    text = "%d discs to %d." % (max(g.v.black, g.v.white), min(g.v.black, g.v.white))
    g.draw(text) if g.v.black == g.v.white else g.win(player=int(g.v.white > g.v.black), text=text)

def setup(g):
    g[3, 4], g[4, 3], g[3, 3], g[4, 4] = "black", "black", "white", "white"
    hand_over(g, 0)

def on_tap(g, p):
    mine, theirs = SIDES[g.player], SIDES[1 - g.player]
    g.need(not g[p])
    runs = []
    for ray in RAYS.get(p, []):
        for n, q in enumerate(ray):
            if g[q] != theirs:
                if n and g[q] == mine:
                    runs.append(ray[:n])
                break
    g.need(runs, "A disc must trap some of the other side's")
    g[p] = mine
    g.sound("place")
    for n in range(max([len(run) for run in runs])):  # The flips spread out from the new disc.
        g.pause(0)
        for run in runs:
            if n < len(run):
                g[run[n]] = mine
        g.sound("flip%d" % min(n + 1, 4))
    hand_over(g, 1 - g.player)

def on_stuck(g):  # Only a set position can leave a side without a move.
    hand_over(g, g.player)

def evaluate(g):
    worth, sign = 0, {"black": 1, "white": -1}
    for corner, beside in CORNERS.items():
        if g[corner]:
            worth += 30 * sign.get(g[corner].kind, 0)
        else:  # A disc beside an open corner may give it away.
            for p in beside:
                worth -= (12 if p.x != corner.x and p.y != corner.y else 5) * sign.get(g[p].kind, 0)
    late = g.v.black + g.v.white > 52  # Until then, few discs leave the other side few moves.
    return worth + (g.v.black - g.v.white) * (2 if late else -0.3) + len(g.layer("dots").cells("dot")) * sign[SIDES[g.player]]
