# Pegs. The rules come first, then the art, and last the call of game.

# Any win earns a star, and three are for the fewest moves.
LEVELS = [
    level("#...# ..o.. .oo.. ...o. #...#", name="First Hop", stars=[3, 2, 2]),
    level("#.o.# .ooo. oo.oo .ooo. #.o.#", name="The Ring", stars=[11, 7, 5]),
    level("##...## #.o.o.# .ooooo. ..ooo.. #..o..# ##...##", name="The Heart", stars=[10, 6, 4]),
    level("#.....# .o...o. .ooooo. ..ooo.. #.....#", name="The Cup", stars=[9, 6, 4]),
    level("#.....# .o.o.o. .ooooo. .oo.oo. #.....#", name="The Crown", stars=[11, 7, 5]),
]

# A path takes turns: over a peg, then straight on into a hole.
def can_link(g, path, p):
    if len(path) % 2 == 1:
        return g[path[0]] == "peg" and g[p] == "peg"
    return p - path[-1] == path[-1] - path[-2] and (not g[p] or p == path[0])

def on_path(g, cells):
    g.need(len(cells) >= 3 and len(cells) % 2 == 1, "Draw from a peg, over its neighbour, into a hole")
    for i in range(1, len(cells), 2):
        g.move(cells[i - 1], cells[i + 1])
        g.clear(cells[i])
        g.beep(i // 2)
    if len(g.cells("peg")) == 1:
        g[cells[-1]] = "last"
        g.win()

def evaluate(g):
    return -len(g.cells("peg")) - len(g.groups(1))

# The art: marbles on a wooden board.

HOLE = """
    mmmmmmmmmmmmmmmm
    mmaaaaaaammmmmmm
    mmmmmmmmmmaaammm
    mmmmmmmmmmmmmmmm
    mmmmmmkkkkmmmmmm
    aammmkkkkkkmmmmm
    mmmmk######kmmmm
    mmmmk######kmmmm
    mmmm########mmmm
    mmmm########maaa
    mmmml######lmmmm
    mmmmml####lmmmmm
    mmmmmmllllmmmmmm
    maaaammmmmmmmmmm
    mmmmmmaaaaaammmm
    mmmmmmmmmmmmmmmm"""
GRAIN = """
    ................................
    ..aaaaaaaaa..............bbbb...
    ...........aaaa.................
    bbbb................aaaaaaa....b
    ......bbbbbbb...................
    ................................
    aaaaa..........bbbbbbbb.....aaaa
    .....aaa........................
    ................................
    cccccccccccccccccccccccccccccccc
    ................................
    .......bbbbbb.......aaaaaaaa....
    aaa..............aaa........aaaa
    ...aaaaaa...........bbbb........
    .................aaa.....aaa....
    .bbbbbbb............aaaaa.......
    ..........aaaaaa..........bbbb..
    ................................
    cccccccccccccccccccccccccccccccc"""

MAPLE = {"a": "#e6c088", "m": "#f0cf9a", "k": "#5c3517", "l": "#fce8c2"}

def look(t):
    return {"shape": "star", "color": "gold"} if t == "last" else {"shape": "disc", "color": "#0a8f86"}

game("Pegs", legend={"o": "peg"}, levels=LEVELS,
     help="""Jump pegs over each other until one is left.
             Draw from a peg, across its neighbour, into the hole beyond, and the
             neighbour goes. Draw on to make several jumps in one move.""",
     field="flat", wall="transparent", ground={"sprite": HOLE, "palette": MAPLE, "shape": "ring", "color": "#8a5a2b"},
     style={"background": {"color": "#b8884f", "sprite": GRAIN, "palette": {"a": "#ab7a43", "b": "#c2945b", "c": "#8f6130"}},
            "frame": "#5c3517", "accent": "#3d200b", "ink": "#33190a"},
     sounds={"refuse": ("hit 2", 0.4), "win": "f4 a4 c5 f5:2 c5 f5:4", "lose": "c4:2 a3:2 f3:4"})
