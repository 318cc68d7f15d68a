# Crates. The rules come first, then the art, and last the call of game.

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

def setup(g):
    g.v.left = len(g.cells("crate"))

def on_swipe(g, d):
    here = g.cells("keeper")[0]
    ahead, beyond = here + d, here + d + d
    g.need(g[ahead] != WALL)
    if not g[ahead]:
        return g.move(here, ahead)
    g.need(not g[beyond], "" if g[beyond] == WALL else "You can push only one crate at a time")
    g.sound("push")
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

# The art: a warehouse.

KEEPER = """
    ................
    .....yyyyyy.....
    ....yyyllyyy....
    ....yyyllyyy....
    ...YYYYYYYYYY...
    ....ssssssss....
    ....skssssks....
    ....ssssssss....
    ...ww#wwww#ww...
    ..sww######wws..
    ..ss#y####y#ss..
    ....########....
    ....###nn###....
    ....###..###....
    ...kkkk..kkkk...
    ................"""
CRATE = """
    .kkkkkkkkkkkkkk.
    kllllllllllllllk
    klkllllllllllklk
    kllddddddddddllk
    klld##d##d#llllk
    klld##d##dlllllk
    klld##d##llldllk
    klld##d#llld#llk
    klld##dllld##llk
    klld##llldd##llk
    klld#llld#d##llk
    klldllld##d##llk
    kllllld###d##llk
    klkllllllllllklk
    kddddddddddddddk
    .kkkkkkkkkkkkkk."""
GOAL = """
    ................
    ......####......
    ....########....
    ...####..####...
    ..###......###..
    ..##........##..
    .###........###.
    .##..........##.
    .##..........##.
    .###........###.
    ..##........##..
    ..###......###..
    ...####..####...
    ....########....
    ......####......
    ................"""
BRICKS = """
    lllllllmlllllllm
    #######m#######m
    #######m#######m
    mmmmmmmmmmmmmmmm
    lllmlllllllmllll
    ###m#######m####
    ###m#######m####
    mmmmmmmmmmmmmmmm
    lllllllmlllllllm
    #######m#######m
    #######m#######m
    mmmmmmmmmmmmmmmm
    lllmlllllllmllll
    ###m#######m####
    ###m#######m####
    mmmmmmmmmmmmmmmm"""
CONCRETE = """
    ###############d
    ###############d
    ############l##d
    ###############d
    ####d##########d
    ###############d
    ###############d
    ###############d
    ###############d
    ###############d
    ##########ll###d
    ###############d
    ##l############d
    ###############d
    ###############d
    dddddddddddddddd"""

PINE = {"l": "#e8b465", "d": "#8f5a26", "k": "#4a2c14"}
PAINTED = {"l": "#7fe39a", "d": "#1d7a45", "k": "#0f4227"}
CLOTHES = {"y": "#ffc928", "Y": "#d99a0b", "l": "#fff0a0", "s": "#ffd2a8", "w": "#f2f5fa", "n": "#1f4fa8", "k": "#1c1f26"}

# The shapes are for screens too small for the sprites.
LOOKS = {
    "keeper": {"color": "#5cadff", "shape": "circle", "sprite": KEEPER, "palette": CLOTHES},
    "crate": {"color": "#c98a3f", "shape": "square", "sprite": CRATE, "palette": PINE},
    "stored": {"color": "#3fb868", "shape": "star", "sprite": CRATE, "palette": PAINTED},
    "goal": {"color": "#ffc928", "shape": "ring", "sprite": GOAL},
}

def look(t):
    return LOOKS.get(t.kind)

game("Crates", vars={"left": 0}, hud=["left"], legend=LEGEND, levels=LEVELS,
     help="""Push every crate onto a ring.
             You can push one crate at a time, and never pull.
             A crate in a corner without a ring loses the level.""",
     field="flat",
     wall={"sprite": BRICKS, "color": "#9c4128", "palette": {"l": "#b5553a", "m": "#4a2620"}},
     ground={"sprite": CONCRETE, "color": "#565c66", "palette": {"l": "#616873", "d": "#4b505a"}},
     style={"background": ["#39424f", "#1f252d"], "frame": "#7a3a2e", "accent": "#ffc928", "ink": "#eef1f5"},
     sounds={"move": ("hit 2", 0.2), "push": ("hit 5", 0.6), "refuse": ("c3:1/2", 0.7),
             "win": "g4 c5 e5 g5:2 e5 g5:4", "lose": "e4:2 eb4:2 d4:2 db4:4"})
