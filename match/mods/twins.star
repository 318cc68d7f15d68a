BLOBS = {"berry": ("#f0437c", "heart", "............ ..###..###.. .#ww#######. #w########## ###ww##ww### ###wk##kw### ###wk##kw### #ss######ss# .###k##k###. .####kk####. ..########.. ....####...."),
         "lemon": ("#ffc01f", "star", ".....##..... ....####.... ...#w####... ..#w######.. .##ww##ww##. .##wk##wk##. ###wk##wk### ############ #ss##kk##ss# .####kk####. ..########.. ............"),
         "mint": ("#2fd08f", "square", "............ ..###..###.. .#www##www#. .#wkk##kkw#. .#wkk##kkw#. .##########. .s########s. .#k######k#. .##kkkkkk##. .##########. ..########.. .###....###."),
         "sky": ("#5b95ff", "circle", "............ .##......##. .#s#....#s#. .##########. .##ww##ww##. ###kw##kw### ###kw##kw### ############ ###k#kk#k### .###k##k###. ..########.. ............")}
ENTRY = pos(3, 1)

game("Twins", size=(7, 10), tick=0.8, buttons={"Turn": "up", "Drop": "space"}, options={"speed": 1}, field="flat",
     vars={"at": ENTRY, "side": UP, "next": [], "speed": 1, "pairs": 0, "chain": 0, "grace": True}, hud=["next", "speed", "chain"],
     style={"background": ["#ffd3e4", "#cdbcff"], "ink": "#47286b", "accent": "#c2186b", "frame": "#8a5cc9"},
     ground=["#2a2140", "#30264a"],
     sounds={"move": "-", "turn": ("jump 4", 0.3), "land": ("900bpm g3 c3", 0.6), "clear": "blip 6"},
     music=("300bpm c4 - e4 g4 a4 g4 e4 - | f4 - a4 c5 g4:2 -:2 | e4 g4 c5 g4 a4 f4 d4 - | g4 f4 d4 b3 c4:2 -:2", 0.3),
     help="""Steer the falling twins, and join four alike to pop them.
             When those that fall into a gap pop too, that is a chain, and each link doubles the points.""")

def look(t):
    if t.kind not in BLOBS:
        return {"color": "#ffffff50", "shape": "ring", "label": ""}
    color, shape, face = BLOBS[t.kind]
    return {"color": color, "shape": shape, "label": "", "sprite": face, "palette": {"w": "#fff", "k": "#24123f", "s": "#ffb3c7"}}

def place(g, at, side):
    old, new = [g.v.at, g.v.at + g.v.side], [at, at + side]
    if any([g[p] and p not in old for p in new]):
        return False
    for i in (1, 0) if new[0] == old[1] else (0, 1):
        g.move(old[i], new[i])
    if at == g.v.at + DOWN:  # a pair that touches down sets in 0.4 seconds, however slow the game
        g.v.grace = all([p + DOWN in new or not g[p + DOWN] for p in new])
        g.tick = 2.4 / (2 + g.v.speed) if g.v.grace else 0.4
    g.v.at, g.v.side = at, side
    return True

def aim(g):
    for p in g.floor.cells("spot"):
        g.floor[p] = None
    for i, x in enumerate([g.v.at.x, g.v.at.x + g.v.side.x]):
        free = [p for p in g.line((x, 0), UP) if not g[p] or p in (g.v.at, g.v.at + g.v.side)]
        g.floor[free[i if g.v.side.x == 0 else 0]] = "spot"

def enter(g):
    if g[ENTRY]:
        return g.lose(text="No room for more twins.")
    g[ENTRY + UP], g[ENTRY] = g.v.next
    g.v.at, g.v.side, g.v.grace, g.v.next = ENTRY, UP, True, [g.pick(BLOBS.keys()) for _ in range(2)]
    g.v.speed, g.v.pairs = max(1, g.options.speed) + g.v.pairs // 16, g.v.pairs + 1
    g.tick = 2.4 / (2 + g.v.speed) + 0.2
    aim(g)

def land(g):
    g.sound("land")
    for link in range(100):
        g.slide(DOWN)
        popped = len(g.clear([p for group in g.groups(4) for p in group]))
        if not popped:
            break
        g.beep(2 * link)
        g.score, g.v.chain = g.score + 10 * popped * g.v.speed * pow(2, link), max(g.v.chain, link + 1)
    if link > 1:
        g.say("A chain of %d!" % link)
    enter(g)

def setup(g):
    g.v.next = [g.pick(BLOBS.keys()) for _ in range(2)]
    enter(g)

def on_swipe(g, d):
    g.need(d != UP and place(g, g.v.at + d, g.v.side))
    aim(g)

def turn(g):
    """In a tight spot the pair steps aside, or else changes places."""
    at, side = g.v.at, pos(-g.v.side.y, g.v.side.x)
    if not place(g, at, side) and not place(g, at - side, side):
        g.swap(at, at + g.v.side)
    g.sound("turn")
    aim(g)

def on_button(g, name):
    if name == "Turn":
        return turn(g)
    g.score += len([y for y in range(g.v.at.y, g.height) if not g[g.v.at.x, y]])
    land(g)

def on_tick(g):
    if place(g, g.v.at + DOWN, g.v.side):
        return
    if not g.v.grace:
        return land(g)
    g.v.grace, g.tick = False, 0.25  # a last moment to steer, however fast the game

def evaluate(g):
    groups = [group for group in g.groups(1) if group[0] not in (ENTRY, ENTRY + UP)]
    height = sum([(10 - p.y) * (2 if p.x == ENTRY.x else 1) for group in groups for p in group])
    return g.score / 10 / g.v.speed - 6 * len(groups) - height
