game("Trail", size=(6, 6), vars={"moves_left": 20, "goal": 100}, hud=["moves_left", "goal"],
     help="""Draw a path through one colour to collect it.
             Close a loop to collect every tile of that colour.
             Reach the goal in 20 moves.""")

COLORS = ["red", "blue", "yellow", "green", "purple"]

def setup(g):
    g.fill(COLORS)

def can_link(g, path, p):
    return g[p] == g[path[0]]

def on_path(g, cells):
    g.need(len(cells) >= 2)
    color, refill = g[cells[0]], COLORS
    if cells[-1] in cells[:-1]:
        cells = g.cells(color)
        refill = [c for c in COLORS if c != color]  # fewer colours invite the next loop
        g.say("Loop!")
    g.score += len(g.clear(cells))
    g.slide(DOWN)
    g.fill(refill)
    g.v.moves_left -= 1
    if g.score >= g.v.goal:
        g.score += 5 * g.v.moves_left
        g.win()
    elif g.v.moves_left == 0:
        g.lose()

def on_stuck(g):
    g.clear(g.cells())
    g.fill(COLORS)

# Large groups are where loops come from.
def evaluate(g):
    return g.score + sum([len(group) for group in g.groups(4)]) / 2
