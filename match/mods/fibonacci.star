# Fibonacci. The rules come first, then the art, and last the call of game.

SEQUENCE = [1, 2]
while len(SEQUENCE) < 30:
    SEQUENCE.append(SEQUENCE[-2] + SEQUENCE[-1])

def join(a, b):
    if a.value + b.value in SEQUENCE:
        return a.value + b.value

def setup(g):
    g.spawn(1)
    g.spawn(1)

def on_swipe(g, d):
    g.need(g.slide(d, merge=join))
    g.spawn([1] * 9 + [2])  # a 2 one time in ten
    if g.cells(987):
        g.win(keep_playing=True)

# The art: a bed of sunflowers, whose seeds grow in these numbers.

FLOWER = """
    ....................
    ........pppp........
    ....pp.pppppp.pp....
    ....pppqppppqppp....
    ..ppqpqq####qqpqpp..
    ..pppq########qppp..
    ...pq##########qp...
    ....q##########q....
    ..pqq##########qqp..
    .ppp############ppp.
    .ppp############ppp.
    ..pqq##########qqp..
    ....q##########q....
    ...pq##########qp...
    ..pppq########qppp..
    ..ppqpqq####qqpqpp..
    ....pppqppppqppp....
    ....pp.pppppp.pp....
    ........pppp........
    ...................."""
LEAVES = """
    ##########
    #aa#######
    ##aa######
    ##########
    ##########
    ##########
    #######aa#
    ######aa##
    ##########
    ##########"""
SUNSHINE = """
    ................
    ................
    ....a...........
    ...aaa..........
    ..aabaa.........
    ...aaa..........
    ....a...........
    ................
    ................
    ................
    ................
    ............a...
    ...........aba..
    ............a...
    ................
    ................"""

# Flowers that can join lie side by side on this ramp. Each has petals, and their shade.
RAMP = [("#fffdf2", "#d8d2b0"), ("#fff08a", "#dcc14a"), ("#ffd21f", "#d99a0b"), ("#ffa322", "#d6740a"),
        ("#ff7033", "#c9461a"), ("#f2403d", "#b02330"), ("#ff6fa5", "#cc3a78"), ("#e07bf0", "#a443c0"),
        ("#a98bff", "#7354d6"), ("#6b9bff", "#3c62d1"), ("#4cc9f5", "#2290c7"), ("#4fe8d0", "#1fae9f"),
        ("#8df07a", "#4cb548"), ("#d5f53f", "#98b81a"), ("#ffffff", "#ffd21f")]

def look(t):
    if t.value in SEQUENCE:
        petal, shade = RAMP[SEQUENCE.index(t.value) % len(RAMP)]
        return {"color": "#4a2a12", "ink": "#fff", "sprite": FLOWER, "palette": {"p": petal, "q": shade}}

game("Fibonacci", size=(4, 4),
     help="""Slide and add neighbours of the Fibonacci sequence.
             1+1, 1+2, 2+3, 3+5 and so on join. Reach 987.""",
     field="flat", ground={"sprite": LEAVES, "color": "#276b25", "palette": {"a": "#327a2d"}},
     style={"background": {"color": "#ffd83d", "sprite": SUNSHINE, "palette": {"a": "#ffe680", "b": "#f7bd22"}},
            "frame": "#5a3414", "accent": "#5a3414", "ink": "#3d240e"},
     sounds={"move": ("g4:1/2", 0.4), "win": "c5 c5 d5 e5 g5 c6:2 a6:4", "lose": "c5:2 g4:2 e4 d4 c4 c4:3"})
