# Loom. The rules come first, then the art, and last the call of game.

YARNS = ["red", "blue", "yellow", "green", "purple", "white", "orange"]

def setup(g):
    g.fill(YARNS)
    while g.groups(3):  # the player should make the first group
        for group in g.groups(3):
            g[g.pick(group)] = g.pick(YARNS)

def on_drag(g, p, d, n):
    g.rotate(g.line(p, d), n)
    groups, chain = g.need(g.groups(3), "A drag must bring three alike together"), 0
    while groups:
        g.beep(chain)
        chain += 1
        g.score += 10 * chain * len(g.clear([p for group in groups for p in group]))
        g.slide(DOWN)
        g.fill(YARNS)
        groups = g.groups(3)
    g.v.moves_left -= 1
    if g.score >= g.v.goal:
        g.score += 100 * g.v.moves_left
        g.win()
    elif g.v.moves_left == 0:
        g.lose()

# The art: a patchwork on denim.

HEART = """
    ########
    #ww##ww#
    wwwwwwww
    wwwwwwww
    #wwwwww#
    ##wwww##
    ###ww###
    ########"""
DIAMOND = """
    ###ww###
    ##wwww##
    #ww##ww#
    ww####ww
    ww####ww
    #ww##ww#
    ##wwww##
    ###ww###"""
STAR = """
    ##w##w##
    ##wwww##
    wwwwwwww
    #ww##ww#
    #ww##ww#
    wwwwwwww
    ##wwww##
    ##w##w##"""
FIR = """
    ###ww###
    ##wwww##
    #wwwwww#
    ###ww###
    #wwwwww#
    wwwwwwww
    ###ww###
    ###ww###"""
CROSS = """
    ww####ww
    www##www
    #wwwwww#
    ##wwww##
    ##wwww##
    #wwwwww#
    www##www
    ww####ww"""
RING = """
    ##wwww##
    #w####w#
    w######w
    w##ww##w
    w##ww##w
    w######w
    #w####w#
    ##wwww##"""
CHECK = """
    www##www
    www##www
    www##www
    ###ww###
    ###ww###
    www##www
    www##www
    www##www"""

TWILL = "a..b .a.. ..a. b..a"
HEM = ".hhhhhhhhhh."

# A sprite is only text, so a function can sew a hem around each motif.
def patch(motif, shape, color, thread, hem):
    rows = ["#" * 8] + motif.split() + ["#" * 8]
    sprite = [HEM] + ["h#" + row + "#h" for row in rows] + [HEM]
    return {"sprite": sprite, "shape": shape, "color": color, "palette": {"w": thread, "h": hem}}

LOOKS = {
    "red": patch(HEART, "heart", "#d1303d", "#ffd9d0", "#961f2e"),
    "blue": patch(DIAMOND, "diamond", "#3d9be9", "#e0f2ff", "#2670b8"),
    "yellow": patch(STAR, "star", "#fad238", "#9c6a0c", "#cfa11b"),
    "green": patch(FIR, "triangle", "#2f9c57", "#dff7d0", "#1c6e3c"),
    "purple": patch(CROSS, "cross", "#8447b8", "#ecd6ff", "#5c2d87"),
    "white": patch(RING, "circle", "#f7f1e3", "#5c6478", "#cfc5ad"),
    "orange": patch(CHECK, "square", "#f5822a", "#ffe6c2", "#bf5a14"),
}

def look(t):
    return LOOKS.get(t.kind)

game("Loom", size=(6, 6), vars={"moves_left": 20, "goal": 3500}, hud=["moves_left", "goal"],
     help="""Drag rows and columns round to bring three together.
             What leaves one edge comes back at the other. Any group of three or more
             clears, and chains multiply the score. Reach the goal in 20 moves.""",
     field="chequer", ground="#14264d",
     style={"background": {"color": "#24478f", "sprite": TWILL, "palette": {"a": "#2c54a3", "b": "#204082"}},
            "frame": "#d9b382", "accent": "#ffc870", "ink": "#f7f1e3"},
     sounds={"refuse": "a3:1/2 a3:1/2", "win": "d5 e5 f#5 a5 f#5 a5 b5 d6:4", "lose": "b4:2 a4 f#4:2 e4 b3:4"})
