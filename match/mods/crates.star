game("Crates", vars={"left": 0}, hud=["left"], field="tray",
     help="""Push every crate onto a ring.
             You can push one crate at a time, and never pull.
             A crate in a corner without a ring loses the level.""",
     legend={"@": "keeper", "x": "crate", "o": (None, "goal")},
     levels=["""
        #...o
        @x...
        ..#x.
        #...o""", """
        ..#..
        .x.x.
        .o#o.
        ..@..""", """
        ...#...
        .x.o.x.
        .#o#o#.
        .x.o.x.
        ...@...""", """
        ...#..
        .x.x..
        .#o#x.
        @.oo..""", """
        ..##...
        .x..x#.
        .#oo...
        ..o#x..
        #.@...#"""])

KEEPER = """
    ..rrrr..
    rrrrrrrr
    .skssks.
    .ssssss.
    .######.
    s.####.s
    ..#..#..
    .kk..kk."""
CRATE = """
    wwwwwwww
    ww####ww
    w#w##w#w
    w##ww##w
    w##ww##w
    w#w##w#w
    ww####ww
    wwwwwwww"""

# The shapes are for screens too small for the sprites.
LOOKS = {
    "keeper": {"color": "blue", "shape": "circle", "sprite": KEEPER, "palette": {"r": "#ffc928", "s": "#ffd2a8", "k": "black"}},
    "crate": {"color": "#e0a458", "shape": "square", "sprite": CRATE, "palette": {"w": "#8a5426"}},
    "stored": {"color": "#6fdc8c", "shape": "star", "sprite": CRATE, "palette": {"w": "#1d7a45"}},
    "goal": {"color": "green", "shape": "ring"},
}

def look(t):
    return LOOKS.get(t.kind)

def setup(g):
    g.v.left = len(g.cells("crate"))

def on_swipe(g, d):
    here = g.cells("keeper")[0]
    ahead, beyond = here + d, here + d + d
    g.need(g[ahead] != WALL)
    if not g[ahead]:
        return g.move(here, ahead)
    g.need(not g[beyond])
    g.move(ahead, beyond)
    g.move(here, ahead)
    g[beyond] = "stored" if g.floor[beyond] else "crate"
    g.v.left = len(g.cells("crate"))
    if g.v.left == 0:
        g.win()
    elif g.floor[beyond]:
        g.beep(len(g.cells("stored")))
    elif WALL in [g[beyond + UP], g[beyond + DOWN]] and WALL in [g[beyond + LEFT], g[beyond + RIGHT]]:
        g.say("That crate will never leave its corner")
        g.lose()

def evaluate(g):
    goals = g.floor.cells("goal")
    return -sum([min([abs(p.x - q.x) + abs(p.y - q.y) for q in goals]) for p in g.cells("crate")])
