# Voyage. The rules come first, then the art, and last the levels and the call of game.

GEMS = ["red", "blue", "yellow", "green", "purple", "orange"]  # a level has the first few
HYPER = tile(None, "hyper")
ICE = ["ice", "glacier"]

# These stay put until a match beside them hits them. Each has what a player who tries to swap it is told.
SOLID = {
    "block": "Match beside a block to break it",
    "stone": "Match twice beside a stone to break it",
    "moss": "Match beside moss to clear it",
}

# What a map can hold that is a goal, as its layer and its kinds, from weak to strong.
THINGS = {
    "jelly": ("floor", ["jelly", "thick"]),
    "ice": ("cover", ICE),
    "block": ("tile", ["block", "stone"]),
    "relic": ("tile", ["relic"]),
    "moss": ("tile", ["moss"]),
}

# Each step that a blast may take, with the lesser and the greater of its two distances.
STEPS = [(pos(x, y), min(abs(x), abs(y)), max(abs(x), abs(y))) for y in range(-8, 9) for x in range(-8, 9)]

def area(reach):
    """Returns the steps that reach(near, far) accepts."""
    return [step for step, near, far in STEPS if reach(near, far)]

BLASTS = {
    "flame": area(lambda near, far: far <= 1),
    "star": area(lambda near, far: near == 0),
    "nova": area(lambda near, far: near <= 1),
}

# Two specials swapped together: how their blast looks, and what it covers. For a hyper, see combine.
PAIRS = {
    ("flame", "flame"): ("flame", area(lambda near, far: far <= 2)),
    ("star", "star"): ("star", area(lambda near, far: near == 0 or near == far)),
    ("flame", "star"): ("nova", BLASTS["nova"]),
    ("flame", "nova"): ("nova", area(lambda near, far: near <= 1 or far <= 3)),
    ("nova", "star"): ("nova", area(lambda near, far: near <= 1 or near == far)),
    ("nova", "nova"): ("nova", area(lambda near, far: near <= 2)),
}

def setup(g):
    for name, (layer, kinds) in THINGS.items():
        count = len(g.layer(layer).cells(kinds))
        if count and name not in g.v.optional:
            g.v.goals[name] = count
    if not g.v.goals:
        fail("a level needs a goal: paint one, such as jelly, or name gems in its goals")
    columns = [[p for p in g.line(top, DOWN) if g[p] != WALL] for top in g.edge(UP)]
    g.v.sources = [column[0] for column in columns if column]
    dealt = set(g.cells(EMPTY))
    while g.cells(EMPTY):  # the player should make the first match
        g.fill(colors(g))
        g.clear([p for m in g.matches(3) for p in m.cells if p in dealt])

def colors(g):
    return GEMS[:g.v.colors]

def loose(g, tiles):
    """Returns the cells of those tiles that no ice holds."""
    cover = g.layer("cover")
    return [p for p in g.cells(tiles) if not cover[p]]

def plain(g, kinds):
    return [p for p in loose(g, kinds) if not g[p].special]

def on_swap(g, a, b):
    cover, one, other = g.layer("cover"), g[a], g[b]
    g.need(one and other, "No gem has fallen there yet")
    g.need(not (cover[a] or cover[b]), "Ice holds that gem: line two more up with it")
    stuck = SOLID.get(one.kind) or SOLID.get(other.kind)
    g.need(not stuck, stuck)
    g.swap(a, b)
    both = one.special and other.special
    aimed = not (one.kind and other.kind) and (one.kind or other.kind) in GEMS  # a hyper has no kind
    g.need(both or aimed or g.matches(3), "A swap must line up three alike")

    g.v.moves_left -= 1
    moss = len(g.cells("moss"))
    if both:
        cascade(g, combine(g, a, b))
    elif aimed:
        cascade(g, {b if one == HYPER else a: ("hyper", g.cells(one.kind or other.kind), False)})
    else:
        cascade(g, {})
    if not any(g.v.goals.values()):
        finale(g)
    elif g.v.moves_left <= 0:
        g.lose(text="Out of moves")
    elif moss and moss == len(g.cells("moss")):
        spread(g)

def combine(g, a, b):
    """Joins two specials at b, and returns the blasts for cascade."""
    one, other = g[a], g[b]
    if other == HYPER:
        one, other = other, one
    g.merge(a, b, one)
    g.sound("combo")
    if other == HYPER:
        return {b: ("hyper", g.cells(), True)}
    if one == HYPER:  # every gem of the other's colour gets its power
        for p in plain(g, other.kind):
            g[p] = other
        g[a] = other
        return {b: ("hyper", g.cells(other.kind), True)}
    effect, steps = PAIRS[tuple(sorted([one.special, other.special]))]
    return {b: (effect, around(g, b, steps), True)}

def around(g, p, steps):
    return [q for q in [p + step for step in steps] if q in g]

def cascade(g, blasts, lit=[]):
    """Clears matches and lets gems fall until the board is still.

    In the first wave the specials in lit fire too, and those in blasts, a dict
    from a cell to (effect, cells, grand), fire in the way that it says."""
    wave, lit = 0, lit + list(blasts)
    while True:
        matches = g.matches(3)
        docked = [p for p in g.cells("relic") if g.floor[p] == "dock"]
        if not (matches or docked or lit):
            return
        wave += 1
        matched = [p for m in matches for p in m.cells]
        for p in docked:
            g.effect("glow", p)
        solid = g.cells(SOLID)
        beside = set(solid).intersection([p + d for p in matched for d in DIRS]) if solid else []
        hit(g, reach(g, matched + lit, blasts).union(beside), docked, wave)
        for m in matches:
            reward(g, m)
        g.fall(colors(g), g.v.sources, g.cells(SOLID) + g.layer("cover").cells(ICE))
        blasts, lit = {}, []

def reach(g, cells, blasts):
    """Fires each special among cells, and each that those reach, once. Returns all the cells."""
    cover, reached = g.layer("cover"), set(cells)
    fuse = [(p, None) for p in reached if g[p].special]  # each with the colour that set it off
    while fuse:
        p, color = fuse.pop(0)
        t = g[p]
        if cover[p]:
            continue
        if p in blasts:
            effect, cells, grand = blasts[p]
        elif t == HYPER:
            effect, cells, grand = "hyper", g.cells(color or g.pick(colors(g))), False
        else:
            effect, cells, grand = t.special, around(g, p, BLASTS[t.special]), False
        g.effect(effect, p, cells, grand)
        g.sound(effect)
        fuse += [(q, t.kind) for q in cells if g[q].special and q not in reached]
        reached.update(cells)
    return reached

def hit(g, cells, docked, wave):
    """Takes one coat off each cell: its ice, or else its tile and the jelly under a gem."""
    cover, floor, goals = g.layer("cover"), g.floor, g.v.goals
    iced = [p for p in cells if cover[p]]
    kinds = {p: g[p].kind for p in cells if not cover[p]}
    cleared = g.clear([p for p, kind in kinds.items() if kind != "stone" and kind != "relic"] + docked)
    g.score += 10 * wave * len(cleared)
    chime(g, wave)
    for p in cleared:
        kind = kinds.get(p, "relic")
        if THINGS.get(kind):
            collect(g, kind)
            continue
        if goals.get(kind):
            collect(g, kind)
        if floor[p] and floor[p] != "dock":
            thin(g, floor, p, "jelly")
    for p in iced:
        thin(g, cover, p, "ice")
    for p in [p for p, kind in kinds.items() if kind == "stone"]:
        thin(g, g, p, "block")

def thin(g, layer, p, weakest):
    if layer[p] == weakest:
        layer[p] = None
        collect(g, weakest)
    else:
        layer[p] = weakest
        g.sound(weakest)

def collect(g, kind):
    if kind in THINGS:
        g.score += 500 if kind == "relic" else 50
        g.sound("block" if kind == "moss" else kind)
    if g.v.goals.get(kind):
        g.v.goals[kind] -= 1
        if not g.v.goals[kind]:
            g.sound("goal")

def reward(g, m):
    """Leaves the special that a long or crossing match has earned."""
    if len(m.cells) == 3:
        return
    special = "nova" if m.longest > 5 else "hyper" if m.longest == 5 else "star" if m.cross else "flame"
    free = [p for p in [m.at] + m.cells if not g[p]]  # a gem that was under ice is still there
    if free:
        g[free[0]] = HYPER if special == "hyper" else tile(m.kind, special)
        g.score += 30 * len(m.cells)

def spread(g):
    edge = set([p + d for p in g.cells("moss") for d in DIRS])
    gems = [p for p in plain(g, GEMS) if p in edge]
    if gems:
        g[g.pick(gems)] = "moss"
        g.sound("moss")
        if "moss" in g.v.goals:
            g.v.goals["moss"] += 1

def finale(g):
    """Turns each spare move into a special, and fires all that are on the board."""
    if g.v.moves_left > 0:
        g.say("Spare moves go off with a bang!")
        g.sound("finale")
        g.pause(0.5)
    for i, p in enumerate(g.shuffled(plain(g, GEMS))[:max(g.v.moves_left, 0)]):
        g[p] = tile(g[p].kind, g.pick(["flame", "flame", "star"]))
        g.v.moves_left -= 1
        g.score += 200
        chime(g, i + 1)
        g.pause(0.06)
    for _ in range(4):  # the blasts may leave new specials
        cascade(g, {}, [p for p in loose(g, GEMS + [HYPER]) if g[p].special])
    g.win()

def on_stuck(g):
    gems = loose(g, GEMS + [HYPER])
    if g.moves:
        g.say("No swap left: shuffling")
    if not g.reshuffle(gems):  # there is no room for a line, but a hyper needs only a neighbour
        pairs = [p for p in gems if p + RIGHT in gems or p + DOWN in gems]
        if pairs:
            g[g.pick(pairs)] = HYPER

def evaluate(g):
    """Bots play for the goals: the hits that they still need, and the rows that relics must fall."""
    work = sum([left * (3 if name in THINGS else 1) for name, left in g.v.goals.items()])
    work += 3 * (len(g.floor.cells("thick")) + len(g.layer("cover").cells("glacier")))
    work += 2 * len(g.cells("stone")) + len(g.cells(SOLID))
    work += sum([4 * (g.height - p.y) for p in g.cells("relic")])
    return g.score - 100 * work

# The art

LOOKS = {
    "red": {"shape": "square", "color": "#f0334b"},
    "orange": {"shape": "heart", "color": "#ff8824"},
    "yellow": {"shape": "star", "color": "#ffd22e"},
    "green": {"shape": "hexagon", "color": "#27ce66"},
    "blue": {"shape": "diamond", "color": "#2f8cff"},
    "purple": {"shape": "triangle", "color": "#c255f5"},
    "jelly": {"shape": "jelly", "color": "#ff62b4"},
    "thick": {"shape": "jelly", "color": "#ff62b4", "thick": True},
    "dock": {"shape": "exit", "color": "#ffd873"},
    "ice": {"shape": "ice", "color": "#a8e6ff"},
    "glacier": {"shape": "ice", "color": "#a8e6ff", "thick": True},
    "block": {"shape": "crate", "color": "#c48a4a"},
    "stone": {"shape": "stone", "color": "#98a0b0"},
    "relic": {"shape": "urn", "color": "#f5b93a"},
    "moss": {"shape": "moss", "color": "#5f9e3a"},
}

def look(t):
    return LOOKS.get(t.kind)

# Every note is in the pentatonic scale of C, so that whatever sounds at once is in tune.
SCALE = ["g4", "a4", "c5", "d5", "e5", "g5", "a5", "c6", "d6", "e6"]

SOUNDS = {
    "jelly": ("1100bpm c4 g4 e4", 0.6),
    "ice": ("1400bpm e7 a6 d7 g7", 0.35),
    "block": ("hit 4", 0.55),
    "relic": ("700bpm c5 g5 e5 a5 c6:3", 0.8),
    "moss": ("600bpm a3 g3 e3:2", 0.7),
    "goal": ("800bpm g5 c6 e6:3", 0.7),
    "finale": ("800bpm c5 d5 e5 g5 a5 c6 d6 e6:3", 0.8),
    "flame": ("blast 3", 0.8),
    "star": ("1800bpm c5 e5 g5 c6 e6 g6:3", 0.55),
    "hyper": ("1300bpm g5 c6 d6 e6 g6 c7:4", 0.6),
    "nova": "blast 8",
    "combo": "900bpm c3:2 g3 c4 g4 c5 e5 g5 c6:4",
}
SOUNDS.update({"wave%d" % (i + 1): (note + ":2", 0.8) for i, note in enumerate(SCALE)})

def chime(g, wave):
    """Sounds a wave of a cascade, counted from 1, a step higher than the last."""
    g.sound("wave%d" % min(wave, len(SCALE)))

STYLES = [
    {"scenery": "harbour", "accent": "#ffd27a", "frame": "#d9a654"},
    {"scenery": "reef", "accent": "#fff07a", "frame": "#e79ab4"},
    {"scenery": "arctic", "accent": "#ffd24a", "frame": "#a9cfe8"},
    {"scenery": "desert", "accent": "#ffcf70", "frame": "#d99350"},
    {"scenery": "ruins", "accent": "#ffd873", "frame": "#c9a55a"},
    {"scenery": "forest", "accent": "#d8f07a", "frame": "#a9a055"},
]

ART = {"field": "chequer", "wall": "transparent", "style": STYLES[0]}

# The game

HARBOUR, REEF, ARCTIC, DESERT, RUINS, FOREST = STYLES

# The limits and stars come from puzzles tune. After you change a map, tune that level again:
#   puzzles tune voyage.star --var moves_left --bot greedy --level 12 --win 0.8 --write
LEVELS = [
    # The harbour: colours
    level("""
        .......
        .......
        .......
        .......
        .......
        .......
        .......""", name="Casting Off", vars={"moves_left": 18, "goals": {"red": 30}},
        stars=[2200, 5800, 7200], style=HARBOUR,
        intro="Swap neighbours to line up three alike, and collect the gems that the goal shows."),
    level("""
        ...#####
        ....####
        .....###
        ......##
        .......#
        ........
        ........
        ........""", name="Mainsail", vars={"moves_left": 19, "goals": {"blue": 25, "yellow": 25}},
        stars=[1600, 5700, 6800], style=HARBOUR),
    level("""
        ........
        .F....F.
        ........
        ........
        ........
        ........
        .F....F.
        ........""", name="Signal Fires", vars={"moves_left": 16, "goals": {"red": 50}},
        stars=[4400, 8800, 10000], style=HARBOUR,
        intro="Four in a line leave a flame, which blasts the gems around it when it is matched."),
    level("""
        ###...###
        ##.....##
        #.......#
        .........
        ....S....
        .........
        #.......#
        ##.....##
        ###...###""", name="Compass Rose", vars={"moves_left": 20, "goals": {"blue": 45, "green": 45}},
        stars=[3500, 8600, 10000], style=HARBOUR,
        intro="A corner or a T leaves a star, which clears its row and its column."),
    level("""
        ##.....##
        #.......#
        .........
        ....#....
        ...###...
        ....#....
        .........
        #.......#
        ##.....##""", name="Lifebuoy", vars={"moves_left": 17, "goals": {"red": 35, "yellow": 35}},
        stars=[3000, 6700, 8300], style=HARBOUR),
    level("""
        ##.H.##
        #.....#
        #.....#
        #.....#
        #.....#
        #.....#
        .......
        .......
        .......""", name="Lighthouse", vars={"moves_left": 19, "goals": {"yellow": 40}},
        stars=[3100, 7000, 8300], style=HARBOUR,
        intro="Five in a line leave a hyper, which clears every gem of the colour that you swap it with."),
    level("""
        ....#....
        ....#....
        ....#....
        ....#....
        ....#....
        ....#....
        ....#....
        #..###..#""", name="Twin Hulls", vars={"moves_left": 17, "colors": 4, "goals": {"red": 50, "green": 50}},
        stars=[3100, 8800, 11000], style=HARBOUR),
    level("""
        .........
        .FF...SS.
        .........
        .........
        ....N....
        ....H....
        .........
        .FS...SF.
        .........""", name="Fireworks", vars={"moves_left": 23, "colors": 6, "goals": {"red": 50, "blue": 50, "purple": 50}},
        stars=[4200, 9300, 11000], style=HARBOUR,
        intro="Swap two specials with each other for a grander blast."),
    level("""
        .........
        .........
        #.......#
        ##.....##
        ###...###
        ##.....##
        #.......#
        .........
        .........""", name="Hourglass", vars={"moves_left": 19, "goals": {"yellow": 45, "purple": 45}},
        stars=[4100, 9000, 10000], style=HARBOUR),
    level("""
        ###...###
        #.......#
        #.......#
        ###...###
        ###...###
        .##...##.
        .........
        .........
        #.......#""", name="Anchor", vars={"moves_left": 23, "goals": {"red": 45, "blue": 45, "green": 45}},
        stars=[3900, 7900, 9900], style=HARBOUR),

    # The reef: jelly
    level("""
        .......
        .jjjjj.
        .jjjjj.
        .jjjjj.
        .jjjjj.
        .jjjjj.
        .......""", name="Rock Pool", vars={"moves_left": 21, "colors": 6},
        stars=[2200, 5400, 6300], style=REEF,
        intro="Match gems on top of jelly to wipe it away."),
    level("""
        ........
        ........
        ........
        ........
        ........
        jj..jj..
        jjjjjjjj
        jjjjjjjj""", name="Tide Line", vars={"moves_left": 20},
        stars=[4200, 9200, 11000], style=REEF),
    level("""
        ##....##
        #.jjjj.#
        .jjJJjj.
        .jJJJJj.
        .jJJJJj.
        .jjJJjj.
        #.jjjj.#
        ##....##""", name="Pearl", vars={"moves_left": 24, "colors": 6},
        stars=[2900, 6600, 7700], style=REEF,
        intro="Thick jelly takes two matches."),
    level("""
        ....j....
        ...jJj...
        ...jJj...
        jjJJJJJjj
        .jJJJJJj.
        ..jJJJj..
        ..jj.jj..
        .jj...jj.
        .j.....j.""", name="Starfish", vars={"moves_left": 17},
        stars=[5800, 12000, 16000], style=REEF),
    level("""
        #jj..jj#
        jjj..jjj
        jj....jj
        ........
        ........
        jj....jj
        jjj..jjj
        #jj..jj#""", name="Four Corners", vars={"moves_left": 21},
        stars=[4500, 9900, 12000], style=REEF),
    level("""
        ##jjjjj##
        #jJJJJJj#
        jJJJJJJJj
        jjjjjjjjj
        .j.j.j.j.
        .j.j.j.j.
        .j.j.j.j.
        .........""", name="Jellyfish", vars={"moves_left": 25, "goals": {"purple": 30}},
        stars=[7400, 12000, 14000], style=REEF),
    level("""
        ##jjjjj##
        #jj...jj#
        jj.....jj
        j...#...j
        j..###..j
        j...#...j
        jj.....jj
        #jj...jj#
        ##jjjjj##""", name="Atoll", vars={"moves_left": 26},
        stars=[5000, 10000, 12000], style=REEF),
    level("""
        ###...###
        ##jjj.##.
        #jjJjj...
        jj.JJjjj.
        jjjJJjjj.
        #jjJjj...
        ##jjj.##.
        ###...###""", name="Angelfish", vars={"moves_left": 21, "goals": {"yellow": 30}},
        stars=[3200, 8100, 9400], style=REEF),
    level("""
        .........
        .........
        .........
        .........
        #..###..#
        ....#....
        jjjj#jjjj
        jJJj#jJJj
        #jj###jj#""", name="Sea Caves", vars={"moves_left": 33},
        stars=[6400, 10000, 12000], style=REEF),
    level("""
        #jjjjjjj#
        jjJjJjJjj
        jJ#JjJ#Jj
        jjJjJjJjj
        jjjJ#Jjjj
        jjJjJjJjj
        jJjJjJjJj
        #jjjjjjj#""", name="Great Reef", vars={"moves_left": 24},
        stars=[8300, 14000, 16000], style=REEF),

    # The arctic: ice
    level("""
        .......
        .......
        .i.i.i.
        ..i.i..
        .i.i.i.
        ..i.i..
        .......""", name="First Frost", vars={"moves_left": 24, "colors": 6},
        stars=[2200, 5100, 5900], style=ARCTIC,
        intro="Ice holds a gem still until you line up two more with it."),
    level("""
        .i.i.i.i.
        .i.i.i.i.
        .i.i.i.i.
        .i...i...
        .i...i...
        .....i...
        .........
        .........""", name="Icicles", vars={"moves_left": 14},
        stars=[2400, 8900, 10000], style=ARCTIC),
    level("""
        .........
        .i..i..i.
        ..i.i.i..
        ...iii...
        .iiiIiii.
        ...iii...
        ..i.i.i..
        .i..i..i.
        .........""", name="Snowflake", vars={"moves_left": 19},
        stars=[4700, 11000, 14000], style=ARCTIC,
        intro="Thick ice takes two matches."),
    level("""
        .........
        .........
        .........
        .........
        iiiiiiiii
        jjjjjjjjj
        #jjjjjjj#
        ##jjjjj##""", name="Frozen Lake", vars={"moves_left": 21},
        stars=[4900, 10000, 12000], style=ARCTIC),
    level("""
        .........
        .........
        ....i....
        ...iii...
        ..iiIii..
        .iiiIiii.
        ..iiiii..
        #.......#
        ##.....##""", name="Iceberg", vars={"moves_left": 19},
        stars=[4100, 10000, 12000], style=ARCTIC),
    level("""
        ........
        ........
        ..iiii..
        ..iFSi..
        ..iSFi..
        ..iiii..
        ........
        ........""", name="Cold Store", vars={"moves_left": 20, "colors": 6, "goals": {"red": 30, "blue": 30}},
        stars=[2600, 6200, 7300], style=ARCTIC),
    level("""
        .........
        .........
        ...III...
        ..IjjjI..
        .IjjjjjI.
        .IjjJjjI.
        .IjJJJjI.
        .IjJJJjI.""", name="Igloo", vars={"moves_left": 25},
        stars=[7500, 15000, 18000], style=ARCTIC),
    level("""
        .........
        .kk...kk.
        .kk...kk.
        .........
        ...kkk...
        ...kkk...
        .........
        kk.....kk
        kk.....kk""", name="Pack Ice", vars={"moves_left": 29},
        stars=[9700, 20000, 24000], style=ARCTIC),
    level("""
        .........
        .........
        ii.....ii
        #ii...ii#
        ##I...I##
        #ii...ii#
        .........
        .........""", name="Narrow Strait", vars={"moves_left": 25, "goals": {"blue": 40}},
        stars=[4000, 11000, 13000], style=ARCTIC),
    level("""
        ....I....
        ....I....
        ...jIj...
        ..jjIjj..
        .jjkIkjj.
        jjkkIkkjj
        #jjkIkjj#
        ##jjIjj##
        ###jIj###""", name="North Pole", vars={"moves_left": 29},
        stars=[5700, 14000, 17000], style=ARCTIC),

    # The desert: blocks
    level("""
        ........
        ........
        ........
        ........
        .bb..bb.
        bbbbbbbb
        bbbbbbbb""", name="Cargo", vars={"moves_left": 18},
        stars=[3100, 7400, 8900], style=DESERT,
        intro="Match beside a block to break it."),
    level("""
        .........
        .........
        .........
        ....b....
        ...bbb...
        ..bbBbb..
        .bbBBBbb.
        bbBBBBBbb""", name="Pyramid", vars={"moves_left": 24},
        stars=[5400, 11000, 13000], style=DESERT,
        intro="Stone takes two hits."),
    level("""
        .........
        .........
        .B.....B.
        .B..B..B.
        .B..B..B.
        .B..B..B.
        .B..B..B.
        .B..B..B.
        .B..B..B.""", name="Pillars", vars={"moves_left": 21},
        stars=[4500, 12000, 15000], style=DESERT),
    level("""
        .........
        .........
        .........
        .........
        BBBBBBBBB
        jjjjjjjjj
        jjjjjjjjj
        #jjjjjjj#""", name="The Dam", vars={"moves_left": 19},
        stars=[5100, 10000, 12000], style=DESERT),
    level("""
        ##.....##
        #.......#
        ...BBB...
        ..BcccB..
        ..BcJcB..
        ..BcccB..
        ...BBB...
        #.......#
        ##.....##""", name="Oasis", vars={"moves_left": 20, "colors": 6},
        stars=[2400, 5500, 6600], style=DESERT),
    level("""
        .........
        .........
        .........
        ........b
        .......bb
        ..b...bbB
        .bbb.bbBB
        bbBbbbBBB""", name="Dunes", vars={"moves_left": 25, "goals": {"yellow": 40}},
        stars=[6600, 13000, 16000], style=DESERT),
    level("""
        .........
        .........
        .........
        ..BBBBB..
        ..BFNSB..
        ..BBBBB..
        .........
        Bb.....bB
        BBb...bBB""", name="Strongroom", vars={"moves_left": 22},
        stars=[6800, 14000, 17000], style=DESERT),
    level("""
        .........
        .........
        iii...iii
        bbb...bbb
        .........
        ...iii...
        ...BBB...
        .........
        bb.....bb""", name="Market Stalls", vars={"moves_left": 29, "colors": 6},
        stars=[3600, 9600, 11000], style=DESERT),
    level("""
        bb.....bb
        Bb.....bB
        Bb.....bB
        BBb...bBB
        BBb...bBB
        BBb...bBB
        #Bb...bB#
        ##bjjjb##
        ###jjj###""", name="Canyon", vars={"moves_left": 26},
        stars=[7500, 14000, 17000], style=DESERT),
    level("""
        .........
        .........
        .........
        B.B.B.B.B
        BBBBBBBBB
        BjjjjjjjB
        BjJJJJJjB
        BjjIIIjjB""", name="Citadel", vars={"moves_left": 26},
        stars=[6300, 13000, 16000], style=DESERT),

    # The ruins: relics
    level("""
        .r.r.r.
        .......
        .......
        .......
        .......
        .......
        .......
        ddddddd""", name="First Find", vars={"moves_left": 18},
        stars=[4000, 8000, 9400], style=RUINS,
        intro="Clear the gems under each relic to bring it down to a dock."),
    level("""
        .r.r.r.r.
        .........
        .........
        .........
        dd.......
        ##dd.....
        ####dd...
        ######ddd""", name="Temple Steps", vars={"moves_left": 18},
        stars=[4200, 8600, 10000], style=RUINS),
    level("""
        ...rrr...
        .........
        .........
        .........
        d.......d
        #dd...dd#
        ###...###
        ###...###
        ###ddd###""", name="The Well", vars={"moves_left": 23},
        stars=[3700, 9100, 11000], style=RUINS),
    level("""
        ..r..r..
        ........
        ........
        ........
        bbbbbbbb
        ........
        BBBBBBBB
        dddddddd""", name="Buried Road", vars={"moves_left": 19, "optional": ["block"]},
        stars=[4300, 8400, 10000], style=RUINS),
    level("""
        .r..r..r.
        .........
        .........
        ..#...#..
        ..#...#..
        ..#...#..
        ..#...#..
        dd#ddd#dd""", name="Three Shafts", vars={"moves_left": 23, "colors": 4},
        stars=[6200, 12000, 15000], style=RUINS),
    level("""
        ...r.r...
        .........
        .........
        ..IIIII..
        .........
        ...iii...
        .........
        ddddddddd""", name="Frozen Altar", vars={"moves_left": 23},
        stars=[4900, 11000, 13000], style=RUINS),
    level("""
        r.......r
        .........
        ..jjjjj..
        ..jJJJj..
        ..jJJJj..
        ..jjjjj..
        .........
        ddddddddd""", name="Mosaic Floor", vars={"moves_left": 21},
        stars=[5600, 13000, 15000], style=RUINS),
    level("""
        .........
        .........
        ...BBB...
        ..BrrrB..
        ..BBBBB..
        .........
        .........
        ddddddddd""", name="Sealed Tomb", vars={"moves_left": 18},
        stars=[3800, 9500, 11000], style=RUINS),
    level("""
        .r..r..r.
        .........
        .........
        bbbbbbbbb
        ..#...#..
        ..#...#..
        .........
        .........
        ddddddddd""", name="Aqueduct", vars={"moves_left": 18, "optional": ["block"]},
        stars=[4600, 10000, 12000], style=RUINS),
    level("""
        #r.r.r.r#
        .........
        .i.i.i.i.
        .........
        .B.B.B.B.
        .........
        .B.B.B.B.
        .........
        ddddddddd""", name="Treasury", vars={"moves_left": 20},
        stars=[6400, 14000, 17000], style=RUINS),

    # The forest: moss
    level("""
        ........
        ........
        ........
        ........
        ..mmmm..
        mmmmmmmm
        mmmmmmmm
        mmmmmmmm""", name="Green Shore", vars={"moves_left": 19},
        stars=[3800, 9600, 11000], style=FOREST,
        intro="Match beside moss to clear it, for it spreads after each move that clears none."),
    level("""
        .........
        ..mmmmm..
        .mmm.mmm.
        .mm...mm.
        .m..H..m.
        .mm...mm.
        .mmm.mmm.
        ..mmmmm..
        .........""", name="Fairy Ring", vars={"moves_left": 18, "colors": 6},
        stars=[3600, 6700, 8100], style=FOREST),
    level("""
        m.......m
        mm.....mm
        m.......m
        mm.....mm
        mm..m..mm
        m...m...m
        mm.mmm.mm
        mm..m..mm
        mmm.m.mmm""", name="Creepers", vars={"moves_left": 16},
        stars=[4500, 13000, 15000], style=FOREST),
    level("""
        .........
        ...mmm...
        ..mmmmm..
        .mmmmmmm.
        ..mmBmm..
        ....B....
        ....B....
        ...BBB...""", name="Old Oak", vars={"moves_left": 25, "colors": 6},
        stars=[4000, 7300, 8600], style=FOREST),
    level("""
        .........
        .........
        .........
        .........
        .jjj.jjj.
        jjnjjjnjj
        jnnnjnnnj
        #nnnnnnn#""", name="Marsh", vars={"moves_left": 16},
        stars=[4500, 11000, 13000], style=FOREST),
    level("""
        ......BBB
        ......Bmm
        ......Bmm
        ......Bmm
        ......Bmm
        ......Bmm
        ......Bmm
        ......BBB""", name="Garden Wall", vars={"moves_left": 18, "optional": ["block"]},
        stars=[4500, 9700, 12000], style=FOREST),
    level("""
        .........
        .........
        .........
        ..iiiii..
        .iimmmii.
        .immmmmi.
        .iimmmii.
        #.iiiii.#""", name="Spring Thaw", vars={"moves_left": 21, "goals": {"green": 40}},
        stars=[6300, 11000, 13000], style=FOREST),
    level("""
        ..r.r.r..
        .........
        .........
        .........
        ...mmm...
        ..mmmmm..
        .mmBBBmm.
        ddddddddd""", name="Lost Shrine", vars={"moves_left": 19},
        stars=[5800, 10000, 13000], style=FOREST),
    level("""
        .........
        .........
        mmmm.mmmm
        m.......m
        m.mmmmm.m
        m.mJJJm.m
        m.mJJJm.m
        m.......m
        mmmmmmmmm""", name="Hedge Maze", vars={"moves_left": 14},
        stars=[5700, 12000, 15000], style=FOREST),
    level("""
        #..r.r..#
        .........
        ..i...i..
        .jjjjjjj.
        .jJJJJJj.
        .bbBBBbb.
        m.......m
        mm.....mm
        ddddddddd""", name="Home Port", vars={"moves_left": 32, "colors": 6, "optional": ["block", "ice"]},
        stars=[6900, 11000, 13000], style=FOREST),
]

game("Voyage", levels=LEVELS,
     help="""Match gems to meet each level's goals. Swap neighbours to line up three alike before the moves run out.
             Four in a line leave a flame, a corner a star, five a hyper and six a nova: swap two of those together for a grander blast.
             Matches wipe the jelly under them, crack the ice on them, and break the blocks and moss beside them.
             Relics leave at the docks. Spare moves earn points, and points earn stars.""",
     intro="""The chart shows six shores, and a mark beyond the last.

              The tide is turning. All aboard!""",
     outro="Past the last shore lies the harbour that you left, with every lamp lit. You have sailed right round the world.",
     layers=["floor", "tile", "cover"], inert=list(SOLID) + ["relic"],
     legend={
         "j": {"floor": "jelly"}, "J": {"floor": "thick"}, "d": {"floor": "dock"},
         "i": {"cover": "ice"}, "I": {"cover": "glacier"},
         "b": "block", "B": "stone", "r": "relic", "m": "moss",
         "k": {"floor": "jelly", "cover": "ice"}, "c": {"floor": "jelly", "tile": "block"},
         "n": {"floor": "jelly", "tile": "moss"},
         "F": tile("red", "flame"), "S": tile("blue", "star"), "N": tile("yellow", "nova"), "H": HYPER,
     },
     # A level's goals are the gems that it names, and each of THINGS on its map that is not optional.
     vars={"moves_left": 20, "colors": 5, "goals": {}, "optional": [], "sources": []},
     hud=["moves_left", goals("goals")], sounds=SOUNDS, **ART)
