game("Loom", size=(6, 6), vars={"moves_left": 20, "goal": 3500}, hud=["moves_left", "goal"],
     help="""Drag rows and columns round to bring three together.
             What leaves one edge comes back at the other. Any group of three or more
             clears, and chains multiply the score. Reach the goal in 20 moves.""")

BEADS = ["red", "blue", "yellow", "green", "purple", "white", "orange"]

def setup(g):
    g.fill(BEADS)
    while g.groups(3):  # the player should make the first group
        for group in g.groups(3):
            g[g.pick(group)] = g.pick(BEADS)

def on_drag(g, p, d, n):
    g.rotate(g.line(p, d), n)
    groups, chain = g.need(g.groups(3)), 0
    while groups:
        g.beep(chain)
        chain += 1
        g.score += 10 * chain * len(g.clear([p for group in groups for p in group]))
        g.slide(DOWN)
        g.fill(BEADS)
        groups = g.groups(3)
    g.v.moves_left -= 1
    if g.score >= g.v.goal:
        g.score += 100 * g.v.moves_left
        g.win()
    elif g.v.moves_left == 0:
        g.lose()
