LEGEND = {"P": "penguin", "f": (None, "fish")}

LEVELS = [
    level("""
        ..#Pf.
        ..f...
        .P.f..
        ...#..
        .....#
    """, name="Supper", intro="Walking is for those with knees.", stars=[30, 45, 55]),
    level("""
        .....Pf
        .#.....
        ....#f.
        .f#P..f
        .#....#
    """, name="Second Supper", intro="It is still the same night, so it hardly counts.", stars=[40, 60, 74]),
]

COLORS = {"w": "#fff", "o": "orange", "k": "#10182b", "i": "#a9d8ee", "s": "#5d86b3"}

PENGUIN = """
    ..####..
    .#w##w#.
    .##oo##.
    ##wwww##
    ##wwww##
    .#wwww#.
    .#wwww#.
    .oo..oo.
"""

FISH = """
    ........
    ........
    ..###..#
    .#k#####
    .#######
    ..###..#
    ........
    ........
"""

ICE = {"color": "#d4f8ff", "palette": COLORS,
       "sprite": "#######i ##w####i #w#####i #######i #######i #######i #######i iiiiiiii"}

CRAG = {"color": "#37527d", "palette": COLORS,
        "sprite": "...ww... ..wwww.. ..wsww.. .wss#w#. .ss####. sss##### ss###### .######."}

STYLE = {"background": ["#080e4a", "#0a3f78"], "accent": "#7dffc4", "frame": "#27467a"}

SOUNDS = {"gulp": "coin 4", "move": ("jump 2", 0.3), "win": "e5 g5 b5 e6:3"}

TUNE = ("120bpm e4 b4 g4:2 | a4 e4 f#4:2 | e4 b4 d5 b4 | e4:2 -:6", 0.3)

game("Penguins", legend=LEGEND, levels=LEVELS,
     options={"tilts": 12}, vars={"tilts_left": 0}, hud=["tilts_left"],
     field="flat", ground=ICE, wall=CRAG, style=STYLE,
     sounds=SOUNDS, music=TUNE,
     help="Tilt the ice so that a penguin stops on each fish. Edges and other penguins make good brakes.",
     intro="The sun has set, and will be back in four months. Time to eat.",
     outro="A thin red line shows in the north. Somebody mentions breakfast.",
     hints=False)

def setup(g):
    g.v.tilts_left = g.options.tilts

def on_swipe(g, d):
    g.need(g.slide(d), "Nobody can slide that way.")
    g.v.tilts_left -= 1
    eat(g)
    if g.v.tilts_left == 0 and g.floor.cells("fish"):
        g.lose(text="Everyone is too dizzy to eat.")

def eat(g):
    for p in g.floor.cells("fish"):
        if g[p] == "penguin":
            g.floor[p] = None
            g.score += 10 + g.v.tilts_left
            g.sound("gulp")
    if not g.floor.cells("fish"):
        g.win(text="Not a fin is left.")

def look(tile):
    if tile == "penguin":
        return {"color": "#1c2848", "shape": "disc", "sprite": PENGUIN, "palette": COLORS}
    return {"color": "tomato", "shape": "diamond", "sprite": FISH, "palette": COLORS}
