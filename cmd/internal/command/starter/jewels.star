game("Jewels",
     help="""Swap gems to line up three or more. Lines burst and the gems above fall in.
             Long lines and long cascades score the most.""",
     options={"size": (16, 9), "kinds": 6, "scoring": ["combo", "flat"], "mode": ["classic", "zen"]})

GEMS = {
    "A": {"shape": "square", "color": "red"},
    "B": {"shape": "diamond", "color": "blue"},
    "C": {"shape": "star", "color": "yellow"},
    "D": {"shape": "hexagon", "color": "green"},
    "E": {"shape": "triangle", "color": "purple"},
    "F": {"shape": "circle", "color": "white"},
    "G": {"shape": "heart", "color": "orange"},
}

def look(tile):
    return GEMS.get(tile.kind)

def kinds(g):
    return list(GEMS)[:g.options.kinds]

# Fills the gaps, and changes gems until there is no line.
def fill_calmly(g):
    g.fill(kinds(g))
    while g.matches(3):
        for m in g.matches(3):
            g[g.pick(m.cells)] = g.pick(kinds(g))

def lined_up(g):
    return [p for m in g.matches(3) for p in m.cells]

def setup(g):
    if g.options.kinds < 4:
        fail("--kinds must be at least 4")
    fill_calmly(g)

def on_swap(g, a, b):
    g.need(g[a] != g[b] and g[a] in GEMS and g[b] in GEMS)
    g.swap(a, b)
    cells = lined_up(g)
    g.need(a in cells or b in cells)
    wave = 1
    while cells:
        n = len(g.clear(cells))
        g.score += n * n // 3 * (wave if g.options.scoring == "combo" else 1)
        g.beep(wave - 1)
        g.slide(DOWN)
        if wave <= 20:  # on a large board with few kinds, a cascade might never end
            g.fill(kinds(g))
        cells = lined_up(g)
        wave += 1
    fill_calmly(g)

def on_stuck(g):
    if g.options.mode == "zen" or g.moves == 0:  # a deal may have no move
        g.say("No move left: new gems")
        g.clear(g.cells())
        fill_calmly(g)
