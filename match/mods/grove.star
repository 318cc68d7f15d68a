game("Grove", size=(5, 5), field="tray", buttons=["Hold"],
     vars={"next": tile("grass"), "held": tile("bush"), "traded": False}, hud=["next", "held"],
     help="""Place tiles; three alike grow into something greater.
             Grass becomes a bush, then a tree, a house and a castle, where you
             placed the last. Once a turn, Hold trades the next tile for the held one.
             Build a castle.""")

LADDER = ["grass", "bush", "tree", "house", "castle"]
PALETTE = {"d": "#145a38", "w": "#7a4a26", "r": "#e5484d", "k": "#33304a"}
ART = {  # the shape is for screens too small for the sprite
    "grass": ("#6aa81c", "cross", "........ ........ ........ ...#.... .#.#..#. .#.#.#.. ..####.. ........"),
    "bush": ("#23a455", "circle", "........ ........ ..####.. .##r###. .####r#. .#r###d. ..dddd.. ........"),
    "tree": ("#12876f", "triangle", "...##... ..####.. ..###d.. .######. .####dd. ######dd ...ww... ...ww..."),
    "house": ("#fff1cf", "square", "...rr.w. ..rrrrw. .rrrrrr. rrrrrrrr .######. .#k##w#. .####w#. .####w#."),
    "castle": ("violet", "star", "...rr... ...k.... #.#..#.# ######## #k####k# ###kk### ###kk### ###kk###"),
}

def look(t):
    if t.kind in ART:
        color, shape, sprite = ART[t.kind]
        return {"color": color, "shape": shape, "sprite": sprite, "palette": PALETTE}

def setup(g):
    for kind in ["grass", "grass", "bush", "bush", "tree"]:
        g.spawn(kind)

def on_tap(g, p):
    g.need(not g[p])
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
    g.need(g.cells(EMPTY) and not g.v.traded)  # or there would always be a move left
    g.v.next, g.v.held, g.v.traded = g.v.held, g.v.next, True

def evaluate(g):
    return g.score + 10 * len(g.cells(EMPTY)) + 15 * len(g.groups(2))
