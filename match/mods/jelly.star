# Jelly. The rules come first, then the art, and last the call of game.

LEVELS = [
    level("....... ....... ..ooo.. ..ooo.. ..ooo.. ....... .......",
          name="First Spoonful", vars={"moves_left": 10}, stars=[300, 1200, 1600]),
    level("##...## #..o..# ..ooo.. .ooOoo. ..ooo.. #..o..# ##...##",
          name="Jam Tart", vars={"moves_left": 11}, stars=[300, 1200, 1600]),
    level("#..##..# .oo..oo. .oOooOo. .oooooo. ..oooo.. #..oo..# ##....## ###..###",
          name="Sweetheart", vars={"moves_left": 14}, stars=[400, 2000, 2700]),
    level("........ .oooooo. .oO..Oo. .o.##.o. .o.##.o. .oO..Oo. .oooooo. ........",
          name="Doughnut", vars={"moves_left": 18}, stars=[500, 2200, 2900]),
    level("#......# ..oooo.. .o#OO#o. .oOOOOo. .oOOOOo. .o#OO#o. ..oooo.. #oooooo#",
          name="Grand Trifle", vars={"moves_left": 25}, stars=[750, 3200, 4000]),
]
GEMS = ["red", "blue", "yellow", "green", "purple"]

def deal(g):
    g.fill(GEMS)
    while g.matches(3):  # the player should make the first match
        for m in g.matches(3):
            g[m.at] = g.pick(GEMS)

def count_jelly(g):
    return len(g.floor.cells("jelly")) + 2 * len(g.floor.cells("thick"))

def setup(g):
    deal(g)
    g.v.jelly = count_jelly(g)

def blast(g, p):
    if g[p].special == "flame":
        return g.near(p, diagonal=True)
    if g[p].special == "star":
        return g.line(p, RIGHT) + g.line(p, DOWN)

def on_swap(g, a, b):
    g.need(g[a] != WALL and g[b] != WALL)
    g.swap(a, b)
    matches, chain = g.need(g.matches(3), "A swap must line up three alike"), 0
    while matches:
        g.beep(chain)
        chain += 1
        for p in g.clear([p for m in matches for p in m.cells], chain=blast):
            g.floor[p] = "jelly" if g.floor[p] == "thick" else None
            g.score += 10 * chain
        for m in matches:
            if len(m.cells) > 3:
                g[m.at] = tile(m.kind, "flame" if len(m.cells) == 4 else "star")
        g.slide(DOWN)
        g.fill(GEMS)
        matches = g.matches(3)
    g.v.moves_left, g.v.jelly = g.v.moves_left - 1, count_jelly(g)
    if g.v.jelly == 0:
        g.score += 100 * g.v.moves_left
        g.win()
    elif g.v.moves_left == 0:
        g.lose()

def on_stuck(g):
    g.say("No swap left: a new deal")
    g.clear(g.cells())
    deal(g)

def evaluate(g):
    return g.score - 500 * g.v.jelly

# The art: a sweet shop.

HEART = """
    ............
    ..###..###..
    .#ww######d.
    .#w#######d.
    .#########d.
    .#########d.
    ..#######d..
    ...#####d...
    ....###d....
    .....dd.....
    ............
    ............"""
TOFFEE = """
    ............
    ............
    ....####....
    d..#w##w#..d
    dd#w##w###dd
    dd###w##w#dd
    dd##w##w#ddd
    dd####w#dddd
    d..####dd..d
    ....dddd....
    ............
    ............"""
STAR = """
    ............
    .....##.....
    ....#w##....
    ....#w##....
    .##########.
    .d#w######d.
    ..d######d..
    ...######...
    ..###dd###..
    ..##d..d##..
    ..dd....dd..
    ............"""
GUMDROP = """
    ............
    ....####....
    ...#ww###...
    ..#w#####d..
    ..#w###w#d..
    ..#######d..
    .####w####d.
    .#w#####w#d.
    .########dd.
    ..dddddddd..
    ............
    ............"""
LOLLY = """
    ....####....
    ...#wwww#...
    ..#w####wd..
    ..#w#ww#wd..
    ..#w#w##wd..
    ..#w##wwdd..
    ...#w##dd...
    ....dddd....
    .....ss.....
    .....ss.....
    .....ss.....
    ............"""
CHOCOLATE = """
    lllllllllll#
    l##########d
    l##########d
    l##llllll##d
    l##l####d##d
    l##l####d##d
    l##l####d##d
    l##l####d##d
    l##dddddd##d
    l##########d
    l##########d
    #ddddddddddd"""
SPRINKLES = """
    ....................
    ............bb......
    ..a.................
    ...a................
    ....................
    ....................
    ....................
    ....................
    ................a...
    ........c.......a...
    .......c............
    ....................
    ....................
    ....................
    ....................
    ..b.................
    ..b.........aa......
    ....................
    ....................
    ...................."""

def sweet(sprite, shape, color, shade):
    return {"sprite": sprite, "shape": shape, "color": color, "palette": {"d": shade, "w": "#fff", "s": "#b8916b"}}

LOOKS = {
    "red": sweet(HEART, "heart", "#ff3b4e", "#b81d3a"),
    "blue": sweet(TOFFEE, "diamond", "#3db1ff", "#1f78d1"),
    "yellow": sweet(STAR, "star", "#ffd633", "#e0950f"),
    "green": sweet(GUMDROP, "triangle", "#4fd657", "#21963f"),
    "purple": sweet(LOLLY, "circle", "#a95cf5", "#7030c0"),
    "jelly": "#ff8cc2",
    "thick": {"color": "#c2186b", "label": 2},
}

def look(t):
    return LOOKS.get(t.kind)

game("Jelly", vars={"moves_left": 0, "jelly": 0}, hud=["moves_left", "jelly"],
     help="""Match three on the jelly to wipe it all away.
             Swap neighbours before the moves run out. Thick jelly takes two matches.
             Four in a line leave a bomb; five, or a corner, leave a star.""",
     legend={"o": (None, "jelly"), "O": (None, "thick")}, levels=LEVELS,
     field="chequer", ground=["#fff6e0", "#fcedd0"],
     wall={"sprite": CHOCOLATE, "color": "#5c3322", "palette": {"l": "#7a4830", "d": "#3b1f16"}},
     style={"background": {"color": "#ffb8d6", "sprite": SPRINKLES, "palette": {"a": "#fff0f6", "b": "#ff8fbd", "c": "#ffeaa0"}},
            "frame": "#3b1f16", "accent": "#b3125c", "ink": "#4a2a1e"},
     sounds={"blast": ("power 3", 0.7), "refuse": ("jump 2", 0.4), "win": "e5 g5 e5 c6 g5 e6:4", "lose": "e5:2 eb5:2 d5:2 db5:4"})
