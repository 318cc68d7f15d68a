game("Fibonacci", size=(4, 4),
     help="""Slide and add neighbours of the Fibonacci sequence.
             1+1, 1+2, 2+3, 3+5 and so on join. Reach 987.""")

SEQUENCE = [1, 2]
while len(SEQUENCE) < 30:
    SEQUENCE.append(SEQUENCE[-2] + SEQUENCE[-1])

# Tiles that can join lie side by side on this ramp.
RAMP = ["#fdf3d0", "#fbe08a", "#f9c04f", "#f79a3e", "#f2703f", "#e5484d", "#cc3577", "#a437a0",
        "#7646c4", "#4a5fd6", "#2b86d9", "#16a5b8", "#17a878", "#4c9a2a", "#2a2a33"]

def look(t):
    if t.value in SEQUENCE:
        return RAMP[SEQUENCE.index(t.value) % len(RAMP)]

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
