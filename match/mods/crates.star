LEGEND = {"@": "keeper", "x": "crate", "o": (None, "goal"), "*": ("stored", "goal")}

# Three stars are for a shortest solution.
def stars(shortest):
    return [2 * shortest, shortest * 4 // 3, shortest]

LEVELS = [
    level("""
        #...o
        @x...
        ..#x.
        #...o""", name="First Delivery", stars=stars(13)),
    level("""
        ..#..
        .x.x.
        .o#o.
        ..@..""", name="Twins", stars=stars(19)),
    level("""
        ...#...
        .x.o.x.
        .#o#o#.
        .x.o.x.
        ...@...""", name="Four Winds", stars=stars(30)),
    level("""
        ...#..
        .x.x..
        .#o#x.
        @.oo..""", name="Tight Squeeze", stars=stars(36)),
    level("""
        ..##...
        .x..x#.
        .#oo...
        ..o#x..
        #.@...#""", name="Stocktaking", stars=stars(56)),
    level("""
        #...##
        #.#xx@
        .xoox.
        ..oo#.
        #.....
        #..###""", name="Full House", stars=stars(56)),
    level("""
        ..o###
        .#..##
        @x.xoo
        #.xx##
        #.o.##""", name="Back Shelf", stars=stars(57)),
    level("""
        ##o.###
        ##...##
        .x.o.x.
        ..o#o..
        ##.xx.#
        ###@.##""", name="Crossroads", stars=stars(60)),
    level("""
        ##o.##
        #..x.#
        ..o*..
        ..#*..
        #...x#
        ###.@#""", name="Put It Back", stars=stars(61)),
    level("""
        ####...
        ooo....
        ##.#x#.
        ##.x.x@
        ##...##""", name="Long Shelf", stars=stars(61)),
    level("""
        #@..###
        #x#...#
        .xo#o..
        ...o...
        ##x#.##
        ##...##""", name="Keyhole", stars=stars(62)),
    level("""
        o..####
        .ox.###
        @xox.##
        #..o..#
        ##x#...
        ##.....""", name="Staircase", stars=stars(63)),
    level("""
        ....###
        .##x###
        ..ooo..
        #x.##..
        #..x..#
        ###@..#""", name="Figure of Eight", stars=stars(65)),
    level("""
        ..######
        ....xooo
        .#.#.##o
        ..xx.#.x
        #@.#....
        ####..##""", name="Last In", stars=stars(65)),
    level("""
        #.....#
        ..#.#..
        ..o.ox.
        o#.#.#.
        .x.oxx.
        ###@.##""", name="Courtyard", stars=stars(71)),
    level("""
        ...#.o@
        ..x#.o.
        .x..xo.
        #..#...
        #..####""", name="Next Door", stars=stars(72)),
    level("""
        oo..#...
        oox.xx..
        ##.##.#.
        #@x.....
        #...#..#""", name="Sorting Office", stars=stars(82)),
    level("""
        ####@..
        oooox#.
        .##xx..
        ....#.#
        ..#.x.#
        ###...#""", name="Side Entrance", stars=stars(85)),
    level("""
        ..#...#
        ......#
        o.#x#.@
        o.#..x.
        o...x##
        ###..##""", name="Two Doors", stars=stars(87)),
    level("""
        ...#####
        .#...@##
        ..x##x##
        #.oooo..
        #..#x.x.
        ####..##""", name="Loading Bay", stars=stars(157)),
]

game("Crates", vars={"left": 0}, hud=["left"], field="tray",
     help="""Push every crate onto a ring.
             You can push one crate at a time, and never pull.
             A crate in a corner without a ring loses the level.""",
     legend=LEGEND, levels=LEVELS)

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
