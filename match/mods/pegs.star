game("Pegs", field="tray", legend={"o": "peg"},
     help="""Jump pegs over each other until one is left.
             Draw from a peg, across its neighbour, into the hole beyond, and the
             neighbour goes. Draw on to make several jumps in one move.""",
     levels=[
         "#...# ..o.. .oo.. ...o. #...#",
         "#.o.# .ooo. oo.oo .ooo. #.o.#",
         "##...## #.o.o.# .ooooo. ..ooo.. #..o..# ##...##",
         "#.....# .o...o. .ooooo. ..ooo.. #.....#",
         "#.....# .o.o.o. .ooooo. .oo.oo. #.....#"])

def look(t):
    return {"shape": "star", "color": "gold"} if t == "last" else {"shape": "disc", "color": "#ff7a59"}

# A path takes turns: over a peg, then straight on into a hole.
def can_link(g, path, p):
    if len(path) % 2 == 1:
        return g[path[0]] == "peg" and g[p] == "peg"
    return p - path[-1] == path[-1] - path[-2] and (not g[p] or p == path[0])

def on_path(g, cells):
    g.need(len(cells) >= 3 and len(cells) % 2 == 1)
    for i in range(1, len(cells), 2):
        g.move(cells[i - 1], cells[i + 1])
        g.clear(cells[i])
        g.beep(i // 2)
    if len(g.cells("peg")) == 1:
        g[cells[-1]] = "last"
        g.win()

def evaluate(g):
    return -len(g.cells("peg")) - len(g.groups(1))
