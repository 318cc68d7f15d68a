game("Gravity", size=(4, 4),
     help="""Slide and join equal tiles, which then fall.
             Swipe left or right, or down to let in one more tile.
             Falling tiles join too, in chains. Reach 2048.""")

def join(a, b):
    if a == b:
        return 2 * a.value

def rain(g):
    g.spawn([2, 2, 4, 8], among=g.edge(UP))
    settle(g)

def settle(g):
    chain = 0
    while g.slide(DOWN, merge=join):  # a join may bring another pair together
        chain += 1
    if chain >= 3:
        g.say("Chain of %d!" % chain)

def setup(g):
    for _ in range(4):
        rain(g)

def on_swipe(g, d):
    if d == DOWN:
        g.need(g.cells(EMPTY))
    else:
        g.need(d != UP and g.slide(d, merge=join))
        settle(g)
    rain(g)
    if g.cells(2048):
        g.win(keep_playing=True)
