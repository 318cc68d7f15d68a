game("2048",
     help="""Slide the tiles and merge equal numbers. Each move slides all tiles as far as they go,
             and a new tile appears. Reach the target before the board jams.""",
     options={"size": (4, 4), "target": 2048},
     vars={"target": 0},
     hud=["target"])

NEW_TILES = [4] + [2] * 9  # a 4 one time in ten

# Returns the tile that two become when they meet, or None if they stay apart.
def join(ahead, behind):
    if ahead == behind:
        return ahead.value + behind.value

def setup(g):
    g.v.target = g.options.target
    g.spawn(NEW_TILES)
    g.spawn(NEW_TILES)

def on_swipe(g, d):
    g.need(g.slide(d, merge=join))
    if g.cells(g.v.target):
        g.win(keep_playing=True)
    g.spawn(NEW_TILES)
