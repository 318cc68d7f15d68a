game("Quilt", size=8, hand=3, field="flat", options={"size": (8, 8)},
     vars={"streak": 0, "thread": 0}, hud=["streak", bar("thread", 3, "#e2a63b")],
     help="""Sew patches into full rows and columns, which then clear.
             Several lines at once score far more. Each clear adds to your streak, which multiplies
             the points, for as long as the thread lasts: three patches. Clear it all for a bonus.""",
     style={"background": ["#641456", "#4d0a48"], "ink": "#fbeedc", "accent": "#ffd98a", "frame": "#8c4a80"},
     ground=[{"color": c, "sprite": "#######s ######## " * 3 + "######## s#s#s#s#", "palette": {"s": "#46213f"}} for c in ["#260f24", "#2e142b"]],
     sounds={"sew": "blip 12", "clear": "e5:0.5 g5:0.5 b5", "lines": "e5:0.5 g5:0.5 b5:0.5 e6:0.5 g6:2",
             "bare": "power 4", "snap": "b3:0.5 g3", "lose": "b4 g4 e4 d4 e4:3"})

SHAPES = {"x": "rose", "xx": "rose", "xxx": "sage", "xxxx": "sage", "xxxxx": "sage", "xx x.": "honey", "xxx x.. x..": "honey",
          "xx xx": "poppy", "xxx xxx": "poppy", "xxx xxx xxx": "poppy", "xxx .x.": "lilac", "xx. .xx": "lilac", ".xx xx.": "lilac",
          "xxx x..": "sky", "xxx ..x": "sky"}
PATCHES = [turned(piece(shape, cloth), n) for shape, cloth in SHAPES.items() for n in range(4)]

# A new hand never ends the game at once: its first patch is one that fits.
def setup(g):
    patches, cells = g.shuffled(PATCHES), g.cells()
    for patch in patches:
        if any([g.fits(patch, p) for p in cells]):
            g.hand = g.shuffled([patch] + patches[-2:])
            return

def on_place(g, i, p):
    g.need(g.fits(g.hand[i], p))
    g.score += len(g.put(g.hand[i], p))
    g.hand[i] = None
    gaps = g.cells(EMPTY)
    full = [g.line((0, y), RIGHT) for y in set(range(g.height)) - set([q.y for q in gaps])]
    full += [g.line((x, 0), DOWN) for x in set(range(g.width)) - set([q.x for q in gaps])]
    if full:
        g.v.streak, g.v.thread = g.v.streak + 1, 3
        cleared = g.clear([q for line in full for q in line])
        g.score += 10 * len(full) * len(full) * g.v.streak
        g.sound("lines" if len(full) > 1 else "clear")
        if len(gaps) + len(cleared) == g.width * g.height:
            g.score += 300
            g.say("A clean cloth! +300")
            g.sound("bare")
    else:
        g.sound("snap" if g.v.thread == 1 else "sew")
        g.v.thread = max(g.v.thread - 1, 0)
        g.v.streak = g.v.streak if g.v.thread else 0
    if not any(g.hand):
        setup(g)

# Room counts most where it hangs together, and large patches are best sewn first.
def evaluate(g):
    gaps = g.cells(EMPTY)
    joined = len([1 for p in gaps if not g[p + RIGHT]]) + len([1 for p in gaps if not g[p + DOWN]])
    return 2 * joined - len(gaps) - 4 * sum([len(patch) for patch in g.hand if patch])

# Each cloth has a colour, that of its seam, and a print.
CLOTHS = {"poppy": ("#e2574c", "#a8343a", "ww#ww ww#ww ##### ww#ww ww#ww"), "honey": ("#e9a93a", "#b07422", "##w## #w#w# w###w #w#w# ##w##"),
          "sage": ("#62b282", "#3c7f62", "##w## ##w## wwwww ##w## ##w##"), "sky": ("#5b9fe0", "#3a6cae", "##w## #www# wwwww #www# ##w##"),
          "lilac": ("#ab84dc", "#7a55ad", "w###w #w#w# ##w## #w#w# w###w"), "rose": ("#ee8fb4", "#bd5f8a", "#w#w# wwwww wwwww #www# ##w##")}

def look(t):
    color, seam, pattern = CLOTHS.get(t.kind, CLOTHS["rose"])
    rows = ["#" + row + "#s" for row in ["#####"] + pattern.split() + ["#####"]] + ["s" * 8]
    return {"shape": "block", "label": "", "color": color, "sprite": rows, "palette": {"w": "#fff1dc", "s": seam}}
