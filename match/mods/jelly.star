game("Jelly", vars={"moves_left": 0, "jelly": 0}, hud=["moves_left", "jelly"],
     help="""Match three on the jelly to wipe it all away.
             Swap neighbours before the moves run out. Thick jelly takes two matches.
             Four in a line leave a bomb; five, or a corner, leave a star.""",
     legend={"o": (None, "jelly"), "O": (None, "thick")},
     levels=[
         "....... ....... ..ooo.. ..ooo.. ..ooo.. ....... .......",
         "##...## #..o..# ..ooo.. .ooOoo. ..ooo.. #..o..# ##...##",
         "#..##..# .oo..oo. .oOooOo. .oooooo. ..oooo.. #..oo..# ##....## ###..###",
         "........ .oooooo. .oO..Oo. .o.##.o. .o.##.o. .oO..Oo. .oooooo. ........",
         "#......# ..oooo.. .o#OO#o. .oOOOOo. .oOOOOo. .o#OO#o. ..oooo.. #oooooo#"])

MOVES = [10, 11, 14, 18, 25]
GEMS = ["red", "blue", "yellow", "green", "purple"]

def look(t):
    return {"jelly": {"color": "#e05aa8", "shape": "ring"}, "thick": "#ffc2e2"}.get(t.kind)

def deal(g):
    g.fill(GEMS)
    while g.matches(3):  # the player should make the first match
        for m in g.matches(3):
            g[m.at] = g.pick(GEMS)

def count_jelly(g):
    return len(g.floor.cells("jelly")) + 2 * len(g.floor.cells("thick"))

def setup(g):
    deal(g)
    g.v.moves_left, g.v.jelly = MOVES[g.level - 1], count_jelly(g)

def blast(g, p):
    if g[p].special == "flame":
        return g.near(p, diagonal=True)
    if g[p].special == "star":
        return g.line(p, RIGHT) + g.line(p, DOWN)

def on_swap(g, a, b):
    g.need(g[a] != WALL and g[b] != WALL)
    g.swap(a, b)
    matches, chain = g.need(g.matches(3)), 0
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
