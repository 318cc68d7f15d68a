# Mines. The rules come first, then the art, and last the call of game.

def setup(g):
    g.fill("turf")
    g.v.mines = max(g.options.mines, 1)

def around(g, p, kind):
    return [q for q in g.near(p, diagonal=True) if g[q] == kind]

def danger(g, p):
    return len(g.v.buried.intersection(g.near(p, diagonal=True)))

def dig(g, cells):
    if any([p in g.v.buried for p in cells]):
        for p in g.v.buried:
            g[p] = "mine"
        return g.lose()
    for p in g.clear(cells, chain=lambda g, p: [] if danger(g, p) else around(g, p, "turf")):
        g[p] = danger(g, p) or None
    if all([p in g.v.buried for p in g.cells("turf") + g.cells("flag")]):
        g.win()

def on_tap(g, p):
    g.need(g[p] != "flag", "Take the flag off first")
    if g[p] == "turf":
        g.allow()  # Listing the legal moves need not dig each cell.
    if not g.v.buried:
        safe = [p] + g.near(p, diagonal=True)
        g.v.buried = set(g.shuffled([q for q in g.cells() if q not in safe])[:max(g.options.mines, 1)])
        g.v.mines = len(g.v.buried) - len(g.cells("flag"))
    if g[p] == "turf":
        return dig(g, [p])
    turf = g.need(g[p].value and around(g, p, "turf"), "There is nothing left to dig there")
    missing = g[p].value - len(around(g, p, "flag"))
    if missing == 0:
        return dig(g, turf)
    g.need(missing == len(turf), "That number does not tell yet where its mines are")
    for q in turf:
        g[q] = "flag"
    g.v.mines -= missing

def on_mark(g, p):
    g.need(g[p] in ["turf", "flag"], "A flag goes on turf")
    g[p], step = ("flag", -1) if g[p] == "turf" else ("turf", 1)
    g.v.mines += step

def on_guess(g):  # For bots: buries mines that agree with the numbers. It trusts no flag.
    hidden = set(g.cells("turf") + g.cells("flag"))
    total = g.v.mines + len(g.cells("flag"))
    if len(hidden) == g.width * g.height:
        return
    beside, clues = {}, {}  # the hidden cells by each dug one, and the other way round
    for q in g.cells():
        if q not in hidden:
            beside[q] = [p for p in g.near(q, diagonal=True) if p in hidden]
            for p in beside[q]:
                clues.setdefault(p, []).append(q)
    edge, todo = set(), g.shuffled(clues)
    while todo:  # Follow the edge of the turf, so that a wrong choice soon shows.
        p = todo.pop()
        if p not in edge:
            edge.add(p)
            for q in clues[p]:
                todo += beside[q]
    edge, inland = list(edge), [p for p in hidden if p not in clues]
    lacks, room = {q: g[q].value for q in beside}, {q: len(beside[q]) for q in beside}
    made, mines, untried = [], [], None  # each choice so far, with the others that were open
    for _ in range(30 * len(edge) + 1):
        left, rest = total - len(mines), len(hidden) - len(made)
        if len(made) == len(edge):
            break
        p = edge[len(made)]
        if untried == None:
            may_bury, may_skip = left > 0, left < rest
            for q in clues[p]:
                may_bury, may_skip = may_bury and lacks[q] > 0, may_skip and lacks[q] < room[q]
            untried = [1] * int(may_bury) + [0] * int(may_skip)
        if untried:
            mine, step = untried.pop(0 if g.pick(range(3)) == 0 else -1), -1
            made.append((mine, untried))
            mines, untried = mines + [p] * mine, None
        else:  # a dead end: take the last choice back
            (mine, untried), step = g.need(made).pop(), 1
            p, mines = edge[len(made)], mines[:len(mines) - mine]
        for q in clues[p]:
            lacks[q], room[q] = lacks[q] + step * mine, room[q] + step
    g.need(len(made) == len(edge))
    g.v.buried = set(mines + g.shuffled(inland)[:total - len(mines)])

def evaluate(g):  # A wrong flag counts twice, so that a hint takes it off.
    return -len(g.cells("turf")) - sum([1 if p in g.v.buried else 2 for p in g.cells("flag")])

# The art: a lawn on a fine day.

TURF = """
    lllllllllllg
    lggggggggggd
    lggggggggggd
    lgdgdggggggd
    lggdgggggggd
    lggggggggggd
    lggggggggggd
    lggggggdgdgd
    lgggggggdggd
    lggggggggggd
    lggggggggggd
    gddddddddddd"""
FLAG = """
    lllllllllllg
    lgggw###gggd
    lgggw#####gd
    lgggw######d
    lgggw#####gd
    lgggw###gggd
    lgggwggggggd
    lgggwggggggd
    lgggwggggggd
    lggkkkgggggd
    lggggggggggd
    gddddddddddd"""
MINE = """
    ############
    #####kk#####
    ##k#kkkk#k##
    ###kkkkkk###
    ##kkwkkkkk##
    #kkkkkkkkkk#
    #kkkkkkkkkk#
    ##kkkkkkkk##
    ###kkkkkk###
    ##k#kkkk#k##
    #####kk#####
    ############"""
CLOUDS = """
    ................................
    ................................
    ......www.......................
    ....wwwwww.ww...................
    ...wwwwwwwwwww..................
    ..wwwwwwwwwwww..................
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................
    ......................ww........
    ....................wwwwwww.....
    ...................wwwwwwwww....
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................"""

PALETTE = {"g": "#62bd45", "l": "#83d45c", "d": "#459c38", "w": "#fff", "k": "#2b2530"}
INKS = ["#1552c9", "#14702c", "#cc2222", "#6a2fb0", "#8a4a10", "#0a7078", "#1c1c24", "#5c5c66"]
LOOKS = {  # the shapes are for screens too small for the sprites
    "turf": {"shape": "hexagon", "color": "#62bd45", "sprite": TURF, "palette": PALETTE},
    "flag": {"shape": "triangle", "color": "#e5262e", "sprite": FLAG, "palette": PALETTE},
    "mine": {"shape": "star", "color": "#ff7a33", "sprite": MINE, "palette": PALETTE},
}

def look(t):
    return LOOKS.get(t.kind) or {"color": "#fbefd2", "ink": INKS[(t.value - 1) % 8]}

game("Mines", options={"size": (11, 9), "mines": 14}, vars={"buried": set(), "mines": 0}, hud=["mines"],
     secret=["buried"], mark="Flag",
     help="""Dig up all the turf that hides no mine.
             A number counts the mines around it, and the first dig is safe. Flag what you suspect.
             Tap a number to flag its neighbours if all must be mines, or to dig the rest if it has its flags.""",
     field="flat", ground=["#e8d3a6", "#e2cb9a"],
     style={"background": {"color": "#6fc3f7", "sprite": CLOUDS, "palette": {"w": "#b8e2fc"}},
            "frame": "#2f6b2a", "accent": "#14401a", "ink": "#10304a"},
     sounds={"clear": ("hit 9", 0.45), "move": ("blip 3", 0.5), "refuse": ("d3", 0.6),
             "win": "c5 e5 g5 c6:2 g5 c6:4", "lose": "blast 3"})
