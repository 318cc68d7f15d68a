game("Walls", vars={"goal": tile(2)}, hud=["goal"],
     help="""Slide and join equal tiles, with walls in the way.
             Tiles stop at a wall and never join across it.
             Make the goal tile to reach the next room.""",
     levels=["""
        ....
        .#..
        ....
        ....""", """
        .....
        .#.#.
        .....
        .#.#.
        .....""", """
        #...#
        .....
        ..#..
        .....
        #...#"""])

def join(a, b):
    if a == b:
        return 2 * a.value

def setup(g):
    g.v.goal = tile([128, 256, 512][g.level - 1])
    g.spawn(2)
    g.spawn(2)

def on_swipe(g, d):
    g.need(g.slide(d, merge=join))  # slide knows about walls
    g.spawn([2] * 9 + [4])
    if g.cells(g.v.goal):
        g.win()
