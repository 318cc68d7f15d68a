game("Flip", players=["Black", "White"], vars={"black": 2, "white": 2, "more_moves": 0}, hud=["black", "white"],
     field="chequer", ground=["#12855a", "#0f7d54"], layers=["dots", "tile"],
     style={"background": ["#2b1a12", "#140b07"], "ink": "#f3e7d3", "accent": "#e8b64c", "frame": "#6b4226"},
     sounds={"place": "g3:1/2", "flip1": "c5:1/2", "flip2": "e5:1/2", "flip3": "g5:1/2", "flip4": "c6:1/2",
             "pass": "e4 c4:2", "win": "g4 c5 e5 g5:2 e5 g5:4", "lose": "g4:2 eb4:2 c4:4"},
     help="""Trap the other side's discs to flip them to your colour.
             Play on a dot: every straight run of theirs between that disc and another of yours turns over.
             A side with no move passes. When neither has one, the side with more discs wins. Corners never flip.""")

SIDES, SIGN = ["black", "white"], {"black": 1, "white": -1}
NO_TRAP = "A disc must trap some of the other side's"
DOT = ["." * 16] * 6 + ["......%s......" % row for row in (".gg.", "gggg", "gggg", ".gg.")] + ["." * 16] * 6
LOOKS = {
    "black": {"shape": "disc", "color": "#17171c"},
    "white": {"shape": "disc", "color": "#f6f1e4", "label": "O", "ink": "transparent"},  # The label is for terminals.
    "dot": {"shape": "diamond", "color": "#12855a", "ink": "#ffd75f", "sprite": DOT, "palette": {"g": "#e8b64c"}},
}
STEPS = [pos(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]
BIT = {pos(x, y): 1 << 9 * y + x for y in range(8) for x in range(8)}  # A spare ninth bit ends each row.
CORNERS = {pos(x, y): [(pos(x, y) + d, 10 if d.x and d.y else 3) for d in STEPS if pos(x, y) + d in BIT] for x in (0, 7) for y in (0, 7)}

def look(t):
    return LOOKS.get(t.kind)

def run_ends(mine, theirs):  # In bits, so that one shift follows every run of a direction at once.
    ends = 0
    for step in (1, 8, 9, 10):
        ahead, back = mine << step & theirs, mine >> step & theirs
        while ahead or back:
            ahead, back = ahead << step, back >> step
            ends, ahead, back = ends | ahead | back, ahead & theirs, back & theirs
    return ends

def hand_over(g, player):
    discs, empty, dots = [g.cells(side) for side in SIDES], g.cells(EMPTY), g.layer("dots")
    black, white = [sum([BIT.get(p, 0) for p in cells]) for cells in discs]
    moves = [[p for p in empty if BIT.get(p, 0) & ends] for ends in (run_ends(black, white), run_ends(white, black))]
    g.v.black, g.v.white, g.v.more_moves = len(discs[0]), len(discs[1]), len(moves[0]) - len(moves[1])
    g.player = player if moves[player] else 1 - player
    for p in dots.cells("dot"):
        dots[p] = None
    for p in moves[g.player]:
        dots[p] = "dot"
    if not moves[g.player]:
        text = "%d discs to %d." % (max(g.v.black, g.v.white), min(g.v.black, g.v.white))
        g.draw(text) if g.v.black == g.v.white else g.win(player=int(g.v.white > g.v.black), text=text)
    elif g.player != player:
        g.say(SIDES[player].title() + " has no move, and passes")
        g.sound("pass")

def setup(g):
    g[3, 4], g[4, 3], g[3, 3], g[4, 4] = "black", "black", "white", "white"
    hand_over(g, 0)

def on_tap(g, p):
    g.need(not g[p])
    g.need(g.layer("dots")[p] or g.moves == 1, NO_TRAP)  # A set position has no dots of its own yet.
    mine, theirs, runs = SIDES[g.player], SIDES[1 - g.player], []
    for step in STEPS:
        run, q = [], p + step
        while g[q] == theirs:
            run, q = run + [q], q + step
        if run and g[q] == mine:
            runs.append(run)
    g.need(runs, NO_TRAP)
    g[p] = mine
    g.sound("place")
    for n in range(max([len(run) for run in runs])):  # The flips spread out from the new disc.
        g.pause(0)
        for q in [run[n] for run in runs if n < len(run)]:
            g[q] = mine
        g.sound("flip%d" % min(n + 1, 4))
    hand_over(g, 1 - g.player)

def on_stuck(g):  # Only a set position can leave a side without a move.
    hand_over(g, g.player)

def evaluate(g):  # Until the end, few discs are better than many. One beside an open corner may give it away.
    worth = g.v.more_moves + (g.v.black - g.v.white) * (1 if g.v.black + g.v.white > 52 else -0.3)
    for corner, beside in CORNERS.items():
        worth += 20 * SIGN.get(g[corner].kind, 0) or -sum([risk * SIGN.get(g[p].kind, 0) for p, risk in beside])
    return worth
