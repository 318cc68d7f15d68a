# Grove. The rules come first, then the art, and last the call of game.

LADDER = ["grass", "bush", "tree", "house", "castle"]

def setup(g):
    for kind in ["grass", "grass", "bush", "bush", "tree"]:
        g.spawn(kind)

def on_tap(g, p):
    g.need(not g[p], "Choose an empty plot")
    g[p] = g.v.next
    rank = LADDER.index(g[p].kind)
    while rank < 4 and len(g.group(p)) >= 3:
        g.beep(rank)
        g.score += 5 * pow(4, rank) * len(g.group(p))
        rank += 1
        g.merge(g.group(p), p, LADDER[rank])
    g.v.next = tile(g.pick(["grass"] * 15 + ["bush"] * 4 + ["tree"]))
    g.v.traded = False
    if rank == 4:
        g.win(keep_playing=True)

def on_button(g, name):
    g.need(g.cells(EMPTY) and not g.v.traded, "Place a tile before you trade again")  # or a move would always be left
    g.v.next, g.v.held, g.v.traded = g.v.held, g.v.next, True

def evaluate(g):
    return g.score + 10 * len(g.cells(EMPTY)) + 15 * len(g.groups(2))

# The art: a clearing in a pine wood.

GRASS = """
    ............
    ............
    ............
    ......y.....
    ..w...#.....
    ..#..##...w.
    ..##.#d..#..
    ...#.#d.##..
    .#.###d#d...
    ..d#d#d#d...
    ...dddddd...
    ............"""
BUSH = """
    ............
    ............
    ............
    ....###.....
    ..###l###...
    .#l####r##..
    .##r######d.
    .######l##d.
    .d###r###dd.
    .dd#####ddd.
    ..dddddddd..
    ............"""
TREE = """
    .....##.....
    ....l##d....
    ...l####d...
    ....d##d....
    ...l####d...
    ..l######d..
    ...dd##dd...
    ..l######d..
    .l########d.
    .dddddddddd.
    .....bb.....
    .....bb....."""
HOUSE = """
    ............
    .....rr.bb..
    ....rrrrbb..
    ...rrrrrrb..
    ..rrrrrrrr..
    .rrrrrrrrrr.
    RRRRRRRRRRRR
    .b########b.
    .b#kk##bb#b.
    .b#kk##bb#b.
    .b#####bb#b.
    .bbbbbbbbbb."""
CASTLE = """
    .....kyy....
    .r...kyy..r.
    rrr..k...rrr
    RRR.####.RRR
    ##s.#kks.##s
    #ks.###s.#ks
    ##s#s##s###s
    ###########s
    #k###kk###ks
    ####kkkk###s
    ####kkkk###s
    sssskkkkssss"""
FIRS = """
    ................
    ...a............
    ..aaa...........
    ...a............
    ..aaa...........
    .aaaaa..........
    ...a............
    ................
    ................
    ...........a....
    ..........aaa...
    ...........a....
    ..........aaa...
    .........aaaaa..
    ...........a....
    ................"""

PALETTE = {"d": "#14603a", "l": "#8fdb6a", "b": "#6b4226", "r": "#e0483d", "R": "#a82c2c", "k": "#33304a",
           "s": "#7c6fb0", "y": "#ffd23f", "w": "#fff"}
ART = {  # the shape is for screens too small for the sprite
    "grass": ("#63a81f", "cross", GRASS),
    "bush": ("#2ea043", "circle", BUSH),
    "tree": ("#11805f", "triangle", TREE),
    "house": ("#fff1cf", "square", HOUSE),
    "castle": ("#c3b8ee", "star", CASTLE),
}

def look(t):
    if t.kind in ART:
        color, shape, sprite = ART[t.kind]
        return {"color": color, "shape": shape, "sprite": sprite, "palette": PALETTE}

game("Grove", size=(5, 5), buttons=["Hold"],
     vars={"next": tile("grass"), "held": tile("bush"), "traded": False}, hud=["next", "held"],
     help="""Place tiles; three alike grow into something greater.
             Grass becomes a bush, then a tree, a house and a castle, where you
             placed the last. Once a turn, Hold trades the next tile for the held one.
             Build a castle.""",
     field="chequer", ground=["#d3e2a4", "#cddd9c"],
     style={"background": {"color": "#0f4f1f", "sprite": FIRS, "palette": {"a": "#1a632a"}},
            "frame": "#7a5230", "accent": "#d5ec8c", "ink": "#f3f7e0"},
     sounds={"move": ("g3:1/2 d4", 0.6), "refuse": "d3", "win": "g4 b4 d5 g5:2 d5 g5 b5:4", "lose": "e4:2 d4:2 b3:2 g3:4"})
