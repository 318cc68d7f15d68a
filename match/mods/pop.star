game("Pop", size=(10, 8), vars={"left": 0}, hud=["left"],
     help="""Tap groups of one colour to clear the board.
             A group is two or more, and large ones score far more.
             Empty columns close up. Leave two tiles or fewer to win.""")

def setup(g):
    g.fill(["red", "blue", "yellow", "green"])
    g.v.left = g.width * g.height

def on_tap(g, p):
    group = g.group(p)
    g.need(len(group) >= 2)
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
