# Pop. The rules come first, then the art, and last the call of game.

def setup(g):
    g.fill(["red", "blue", "yellow", "green"])
    g.v.left = g.width * g.height

def on_tap(g, p):
    group = g.group(p)
    g.need(len(group) >= 2, "Tap two or more of a colour that touch")
    g.clear(group)
    g.slide(DOWN)
    g.squeeze(LEFT)
    g.score += len(group) * (len(group) - 1)
    g.v.left -= len(group)

# The verdict waits for the last group, so that the whole board can be cleared.
def on_stuck(g):
    if g.v.left == 0:
        g.score += 500
        g.say("A clean sweep! +500")
    if g.v.left <= 2:
        g.win()

# What loses the game is tiles without a partner.
def evaluate(g):
    return sum([len(group) for group in g.groups(2)]) - g.v.left

# The art: balloons at the circus.

ROUND = """
    ....####....
    ...#w####...
    ..#w######..
    ..#w#####d..
    ..#######d..
    ..#######d..
    ...#####d...
    ....###d....
    .....dd.....
    ......s.....
    .....s......
    .....s......"""
HEART = """
    ..###..###..
    .#ww#######.
    .#w#######d.
    .#########d.
    .#########d.
    ..#######d..
    ...#####d...
    ....###d....
    .....dd.....
    .....s......
    ......s.....
    ......s....."""
STAR = """
    .....##.....
    ....#w##....
    .####w#####.
    .#w#######d.
    ..#######d..
    ...#####d...
    ..#######d..
    ..##dddd#d..
    ..dd.s..dd..
    .....s......
    ......s.....
    ......s....."""
KITE = """
    .....##.....
    ....#w##....
    ...#w####...
    ..#w######..
    .#########d.
    ..#######d..
    ...#####d...
    ....###d....
    .....dd.....
    ......s.....
    .....s......
    .....s......"""

TENT = "######wwwwww"

def balloon(sprite, shape, color, shade):
    return {"sprite": sprite, "shape": shape, "color": color, "palette": {"d": shade, "w": "#fff", "s": "#9fb0d1"}}

LOOKS = {
    "red": balloon(HEART, "heart", "#ff4550", "#bf2238"),
    "blue": balloon(ROUND, "circle", "#3da5ff", "#1f6ad1"),
    "yellow": balloon(STAR, "star", "#ffd633", "#e0950f"),
    "green": balloon(KITE, "diamond", "#45d66b", "#1f9649"),
}

def look(t):
    return LOOKS.get(t.kind)

game("Pop", size=(10, 8), vars={"left": 0}, hud=["left"],
     help="""Tap groups of one colour to clear the board.
             A group is two or more, and large ones score far more.
             Empty columns close up. Leave two tiles or fewer to win.""",
     field="flat", ground="#17214a",
     style={"background": {"color": "#d92b36", "sprite": TENT, "palette": {"w": "#fff1dc"}},
            "frame": "#ffc933", "accent": "#ffc933", "ink": "#fff"},
     sounds={"clear": "hit 5", "refuse": ("blip 2", 0.4),
             "win": "c5 c5:1/2 c5:1/2 e5 g5 e5 g5 c6:4", "lose": "g4:2 f#4:2 f4:2 e4:5"})
