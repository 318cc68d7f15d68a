game("Fibonacci", size=(4, 4),
     help="Slide and merge neighbours of the Fibonacci sequence. 1+1, 1+2, 2+3, 3+5 and so on: reach 2584.")

def join(a, b):
    low, high = sorted([a.value, b.value])
    if high == 1 or low < high and high <= 2 * low:
        return low + high

def setup(g):
    g.spawn(1)
    g.spawn(1)

def on_swipe(g, d):
    g.need(g.slide(d, merge=join))
    g.spawn([1] * 9 + [2])
    if g.cells(2584):
        g.win(keep_playing=True)
