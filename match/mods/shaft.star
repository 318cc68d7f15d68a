GEMS = {"ruby": ("#f0304e", "square"), "topaz": ("#ffc533", "triangle"), "jade": ("#22d37f", "hexagon"), "lapis": ("#3f8cff", "diamond"), "opal": ("#f3e9ff", "circle")}
ROCK = {"sprite": "aabbaaac abbbaacc aabaaaca caaaabaa ccaabbaa acabbbba aaaabbac aacaaacc", "palette": {"a": "#1c130e", "b": "#241912", "c": "#170f0b"}}

game("Shaft", size=(8, 10), tick=1, buttons={"Turn": "up", "Drop": "space"}, options={"speed": 1}, field="flat", ground="#0b0806",
     vars={"x": 3, "y": 0, "next": ["ruby", "topaz", "jade"], "speed": 1, "gems": 0, "grace": True}, hud=["next", "speed", "gems"],
     style={"background": ROCK, "ink": "#f2dfc0", "accent": "#ffb43a", "frame": "#7a4f26"},
     sounds={"move": "-", "turn": ("900bpm e6 b6", 0.3), "land": ("hit 3", 0.5)},
     music=("170bpm d3 a3 f4 a3 d3 a3 e4 a3 | bb2 f3 d4 f3 c3 g3 e4 g3 | d3 a3 f4 a3 g2 d3 bb3 d3 | a2 e3 c#4 e3 a2:3 -", 0.35),
     help="""Line up three gems as they fall down the shaft. Lines run across, down or slantwise.
             Turning the gems changes their order. Each wave of a cascade scores more.""")

def look(t):
    color, shape = GEMS.get(t.kind, ("#ffb43a24", "block"))
    return {"color": color, "shape": shape, "label": ""}

def shift(g, step):
    for i in (2, 1, 0):
        g.move((g.v.x, g.v.y + i), step + (g.v.x, g.v.y + i))
    for y in range(g.height if step.x else 0):
        g.floor[g.v.x, y], g.floor[g.v.x + step.x, y] = None, "beam"
    g.v.x, g.v.y = g.v.x + step.x, g.v.y + step.y
    if step.y:  # a piece that touches down sets in 0.4 seconds, however slow the game
        g.v.grace = not g[g.v.x, g.v.y + 3]
        g.tick = 3 / (2 + g.v.speed) if g.v.grace else 0.4

def setup(g):  # and each new piece
    if g[3, 2]:
        return g.lose(text="The shaft is full.")
    for y in range(g.height):
        g.floor[g.v.x, y], g.floor[3, y] = None, "beam"
    g[3, 0], g[3, 1], g[3, 2] = g.v.next
    g.v.x, g.v.y, g.v.grace, g.v.next = 3, 0, True, [g.pick(GEMS.keys()) for _ in range(3)]
    g.v.speed = max(1, g.options.speed) + g.v.gems // 36
    g.tick = 3 / (2 + g.v.speed) + 0.2

def land(g):
    g.sound("land")
    for wave in range(100):
        gone = len(g.clear([p for m in g.matches(3, diagonal=True) for p in m.cells]))
        if not gone:
            return setup(g)
        g.beep(2 * wave)
        g.score, g.v.gems = g.score + 10 * gone * (wave + 1) * g.v.speed, g.v.gems + gone
        g.slide(DOWN)

def on_swipe(g, d):
    g.need(d != UP and not g[d + (g.v.x, g.v.y + 2)])
    shift(g, d)

def on_button(g, name):
    if name == "Turn":
        g.rotate([(g.v.x, g.v.y + i) for i in range(3)])
        return g.sound("turn")
    rows = len([y for y in range(g.v.y, g.height) if not g[g.v.x, y]])
    shift(g, DOWN * rows)
    g.score += rows
    land(g)

def on_tick(g):
    if not g[g.v.x, g.v.y + 3]:
        return shift(g, DOWN)
    if not g.v.grace:
        return land(g)
    g.v.grace, g.tick = False, 0.25  # a last moment to steer, however fast the game

def evaluate(g):
    gems = {p: g[p].kind for p in g.cells() if g[p] and (p.x != 3 or p.y > 2)}
    pairs = len([p for p in gems for d in (RIGHT, DOWN, pos(1, 1), pos(-1, 1)) if gems.get(p + d) == gems[p]])
    return g.score / 100 + 3 * pairs - sum([(10 - p.y) * (2 if p.x == 3 else 1) + 3 for p in gems])
