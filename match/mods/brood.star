# In a map, @ is the mother and the digits are her brood, in the order in which they follow.
LEGEND = {
    "@": "mother", "d": "lost", "c": "stranger", "S": "swan",
    "o": (None, "float"), "G": (None, "gate"), "X": (None, "onward"), "N": (None, "nest"),
    "<": (None, "flow-left"), ">": (None, "flow-right"), "^": (None, "flow-up"), "v": (None, "flow-down"),
}

# Three stars are for a shortest way. After the choice, that is the longer of two.
def stars(shortest):
    return [2 * shortest, shortest + 6, shortest]

LEVELS = [
    level("""
        @d....X
        d#....#
        .#...##
        .....##
        ###..##""", name="The Ditch", stars=stars(16),
        intro="""Two small voices, close by.

                 Whoever you find will follow right behind you, and nobody can turn round in a queue.""",
        outro="""Two. "We weren't lost," says one. "You were." """),
    level("""
        2....##
        1....#X
        @.#d.#.
        ..#..G.
        ...o###""", name="The Sluice", stars=stars(21), vars={"found": 2},
        intro="""The gate lifts while someone sits on the red float.

                 No duckling has ever sat still. But a line of them takes a while to pass.""",
        outro="Three. She has eaten something, and will not say what."),
    level("""
        #...d<.
        @.<.#.c
        1..##.v
        2...#.#
        3.....#""", name="The Millrace", stars=stars(27), vars={"found": 3},
        intro="""Nobody swims against the white water here.

                 Two voices are calling, and you know only one of them."""),
    level("""
        54#....
        o32....
        o@1.#..
        #.#d.#.
        #.G..#X""", name="The Lock", stars=stars(33), vars={"found": 4},
        intro="""This gate needs a sitter on both floats at once.

                 Your youngest is asleep in the lock. He has missed the whole thing.""",
        outro="Five. You count them again, for the pleasure of it."),
    level("""
        6.###^N
        5.###.S
        43###..
        >21..#.
        o.@o.G.""", name="The Mere", stars=stars(32), vars={"found": 5},
        intro="""One more gate, and then home.

                 A swan is going up and down beside your nest, looking under every leaf."""),
]

game("Brood",
     help="""Lead your ducklings home after the storm. They follow in a line, which you cannot cross.
             Find all that are lost before you swim on. A gate is open while someone sits on every float,
             and nobody can swim against a current.""",
     intro="""All night it rained, and the river came into the nest.

              At dusk you had five ducklings. At dawn you count again, and it takes no time at all.""",
     outro="""The river goes back to its bed, and so does everyone else.

              You stay awake a little longer, counting.""",
     levels=LEVELS, legend=LEGEND, hints=False,
     vars={"line": [], "found": 0, "cygnet": False}, keep=["cygnet"],
     hud=[bar("found", 5, "#f2b90f")],
     field="flat",
     style={"background": ["#ffecc8", "#f6b79a"], "ink": "#38263a", "accent": "#14575f", "frame": "#26443c"},
     ground=[{"sprite": "######## ######## ######## ######## ######## #ww##### ######## ########", "color": "#1b6070", "palette": {"w": "#2f7887"}},
             {"sprite": "######## ######## #####ww# ######## ######## ######## ######## ########", "color": "#195b6b", "palette": {"w": "#2f7887"}}],
     wall={"color": "#2f5d2c", "palette": {"g": "#5d9440", "G": "#8fbf55", "b": "#7a4424"},
           "sprite": "#b###### #b###b## #G###b## #g#G#G## #g#g#g#G Gg#g#g#g #gg##ggg ########"},
     sounds={"move": ("960bpm e4 g4", 0.15), "peep": ("e6 g6 -:1/2 g6", 0.5), "gate": ("c3 g3", 0.5),
             "refuse": ("a3:1/2 f3", 0.5), "win": ("g4 c5 e5 g5:2 e5 a5:4", 0.6), "lose": ("e4:2 d4:2 a3:4", 0.5)},
     music=("""132bpm c4 e4 g4 a4:2 g4 | e4:2 d4 c4:3 | d4 e4 g4 e4:2 d4 | a3:3 -:3 |
               c4 e4 g4 a4:2 c5 | a4:2 g4 e4:3 | d4 e4 d4 a3:2 g3 | c4:3 -:9""", 0.3))

HEADINGS = {LEFT: "left", RIGHT: "right", UP: "up", DOWN: "down"}

def setup(g):
    line = g.cells("mother")
    for n in range(1, g.v.found + 2):
        line += g.cells(n)
    if len(line) > g.v.found + 1 and not g.v.cygnet:  # the last place is the cygnet's
        g[line.pop()] = None
    g.v.line = line
    face(g, line[0] - line[1] if g.v.found else RIGHT)
    work_gates(g)

def on_swipe(g, d):
    line = g.v.line
    to = line[0] + d
    against = "flow-" + HEADINGS[-d]
    g.need(g[to] not in [WALL, "swan"])
    g.need(to not in line, "Not over the little ones.")
    g.need(g.floor[to] != "gate", "The gate is shut.")
    g.need(against not in [g.floor[line[0]], g.floor[to]], "The current is too strong.")
    if g[to] == "stranger" or g.floor[to] in ["onward", "nest"]:
        g.need(not g.cells("lost"), "Someone is still calling.")

    if g[to] == "stranger":
        g.ask("""It is grey, and twice the size of any of yours. "Mother said, if I got lost, to stay where I was,"
                 it says. "That was a long way upstream." """, ["Come with us", "Wait here for her"])
        return
    if g[to] == "lost":  # it takes the mother's place, and the rest stay
        g.swap(line[0], to)
        g.v.found += 1
        g.sound("peep")
        g.v.line = [to] + line
    else:
        swim(g, to)
    face(g, d)
    work_gates(g)

    if g.floor[to] == "onward":
        g.win()
    elif g.floor[to] == "nest" and g.v.cygnet:
        g.win(text="""The swan counts your line, and gets to six. She says nothing; swans don't. But all that
                      summer, whenever the fox comes down to drink, something large and white is there first.""")
    elif g.floor[to] == "nest":
        g.win(text="""You tell the swan: "At the mill. Waiting, just as you said." You have never seen anything
                      so big leave so fast. At sunset two shapes pass, far out, and the small one waves.""")

def on_choice(g, name):
    g.v.cygnet = name == "Come with us"
    if g.v.cygnet:
        pad, back = g.cells("stranger")[0], g.v.line[-1]
        g.clear(pad)
        swim(g, pad)
        g.v.line.append(back)
        face(g, RIGHT)
        g.win(text="It falls in at the back, and tries to look yellow. Your line will be longer from here on.")
    else:
        g.win(text="It nods, and holds on to a reed. You look back twice, and it is still holding on.")

def on_stuck(g):
    g.lose(text="The family is in a knot. Everyone says that it was someone else.")

def swim(g, to):
    line = g.v.line
    for ahead, p in zip([to] + line, line):
        g.move(p, ahead)
    g.v.line = [to] + line[:-1]

# Turns the mother toward d, and each of the others toward the one ahead.
def face(g, d):
    line = g.v.line
    for i, p in enumerate(line):
        who = "mother" if i == 0 else "duckling" if i <= g.v.found else "cygnet"
        kind = who + "-" + HEADINGS[line[i - 1] - p if i else d]
        if g[p] != kind:
            g[p] = kind

def work_gates(g):
    weighed_down = all([p in g.v.line for p in g.floor.cells("float")])
    for p in g.floor.cells("gate") + g.floor.cells("open"):
        kind = "open" if weighed_down or p in g.v.line else "gate"
        if g.floor[p] != kind:
            g.floor[p] = kind
            g.sound("gate")

PALETTE = {"k": "#1c1620", "o": "#ff8a2b", "w": "#fff", "d": "#8a5a34", "b": "#4f7dff", "r": "#7d2420", "l": "#7cc45a"}

# From the side and from the front. The letter s is the shade of a wing.
DUCK = ["....###. ....#k#. ....##oo #...##.. ##ss###. #sbbs##. .######. ........",
        "..####.. ..k##k.. ..#oo#.. ...oo... .s####s. .s####s. .b####b. ..####.."]
CHICK = ["........ ...###.. ...#k#.. ...##oo. .#.##... .#ss##.. ..####.. ........",
         "........ ..####.. ..k##k.. ..#oo#.. ..####.. .s####s. ..####.. ........"]
CALLING = ["........ ..####.. ..k##k.. ..#oo#.. .######. l######l llllllll .llll.l.",
           "..####.. ..k##k.. #.#oo#.# .##oo##. ..####.. ll####ll llllllll .llll.l."]
CURRENT = ["........ ........ ..##.... ...##... ....##.. ...##... ..##.... ........",
           "........ ........ ...##... ....##.. .....##. ....##.. ...##... ........"]

BIRDS = {
    "mother": (DUCK, "heart", "#d9a66b", "#8a5a34"),
    "duckling": (CHICK, "disc", "#ffdf3d", "#e8a91c"),
    "cygnet": (CHICK, "disc", "#c3c6cf", "#8b8f9c"),
}

LOOKS = {
    "lost": {"color": "#ffdf3d", "shape": "star", "frames": CALLING, "fps": 2},
    "stranger": {"color": "#c3c6cf", "shape": "star", "frames": CALLING, "fps": 1},
    "swan": {"color": "#ffffff", "shape": "heart", "sprite": ".###.... ok#k.... o.##.... ..#...## ..#..### .####### .######. ..####.."},
    "float": {"color": "#f0503c", "shape": "ring", "sprite": ".##ww##. ######## ##....## w#....#w w#....#w ##....## ######## .##ww##."},
    "gate": {"color": "#f0503c", "shape": "cross", "sprite": "dddddddd .#r##r#. .#r##r#. .wwwwww. .#r##r#. .#r##r#. .#r##r#. dddddddd"},
    "open": {"color": "#2f7887", "shape": "cross", "sprite": "dddddddd .rrrrrr. ........ ........ ........ ........ ........ dddddddd"},
    "onward": {"color": "#ffe0c0", "shape": "diamond", "sprite": "........ ....#... ....##.. .######. .######. ....##.. ....#... ........"},
    "nest": {"color": "#e8c878", "shape": "diamond", "sprite": "........ .#.##.#. ##dddd## #dddddd# d#dddd#d ##d##d## .##d###. ..####.."},
}

def look(tile):
    who, _, heading = tile.kind.partition("-")
    if who == "flow":
        turn = ["right", "down", "left", "up"].index(heading)
        return {"color": "#bfeef0", "label": ["→", "↓", "←", "↑"][turn], "frames": CURRENT, "fps": 2, "turn": turn}
    if who in BIRDS:
        sprites, shape, color, shade = BIRDS[who]
        return {"color": color, "shape": shape, "sprite": sprites[1 if heading == "down" else 0],
                "palette": dict(PALETTE, s=shade), "flip": heading == "left"}
    return dict(LOOKS[who], palette=PALETTE) if who in LOOKS else None
