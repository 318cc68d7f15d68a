SEA = {"crab": ("#ff6450", "heart", "............ .#.#....#.#. .###....###. ..#.w..w.#.. ..#.k..k.#.. ..########.. .##########. .###k##k###. ..###kk###.. .#.######.#. #..#....#..# ............"),
       "star": ("#ffd24d", "star", ".....##..... .....##..... ....####.... ....#ww#.... ############ .###k##k###. ..########.. ...##kk##... ..########.. ..###..###.. .###....###. .#........#."),
       "fish": ("#4fdc6e", "triangle", "............ ......##.... .....####... #...##w####. ##.##w##wk## ######w#wk## ######w##### ##.##w####k# #...##w####. .....#####.. ......#..... ............"),
       "clam": ("#9fdcff", "circle", "............ ....####.... ..##w##w##.. .#w#w##w#w#. ##w#w##w#w## ##w#w##w#w## .##w#ww#w##. ..##w##w##.. ...######... ....####.... ...######... ............"),
       "jelly": ("#d77bff", "diamond", "............ ...######... ..#ww#####.. .#w########. .###k##k###. .###k##k###. .##########. .#.##..##.#. .#..#..#..#. ..#.#...#.#. .#...#.#...# ............")}

game("Swell", size=(6, 10), tick=1, buttons={"Raise": "x"}, options={"speed": 1}, field="flat", ground=["#032656", "#042b5e"],
     vars={"tide": 0, "speed": 1, "rows": 0}, hud=[bar("tide", 6, "#5fe3f0"), "speed"],
     style={"background": ["#087a94", "#03304f"], "ink": "#effdff", "accent": "#ffe29a", "frame": "#d9b877"},
     sounds={"move": "-", "swap": ("900bpm a4 e5", 0.3), "rise": ("700bpm e2 b2 e3", 0.6), "alarm": "b5 f5 b5 f5 b5 f5:2"},
     music=("150bpm e3 b3 g#4:2 f#4 b3 | c#3 g#3 e4:2 d#4 g#3 | a2 e3 c#4:2 e4 c#4 | b2 f#3 d#4:3 -", 0.35),
     help="""Line up three sea creatures before the tide comes in. Swap any two side by side, or move one into a gap.
             The dim row comes next. Chains and long lines score more and push the tide back.""")

def look(t):
    if t.kind == "danger":
        return {"color": "#d3213cb0", "shape": "block", "label": "!"}
    (color, shape, sprite), fade = SEA[t.kind], "60" if t.value else "ff"
    return {"color": color + fade, "shape": "ring" if t.value else shape, "label": "", "palette": {"w": "#ffffff" + fade, "k": "#04202f"},
            "sprite": " ".join([".%s." % row for row in ["." * 12] + sprite.split() + ["." * 12]])}

def lift(g):
    g.slide(UP, steps=1)
    for p in g.edge(DOWN):  # a value keeps the coming row from matching the others
        g[p + UP] = g[p + UP].kind
        g[p] = tile(g.pick([kind for kind in SEA if kind not in (g[p + LEFT].kind, g[p + UP].kind)]), value=1)
    g.v.tide, g.v.rows, g.v.speed = 0, g.v.rows + 1, max(1, g.options.speed) + max(0, g.v.rows // 5 - 1)
    g.tick = 6 / (4 + g.v.speed)

def settle(g, sound):
    g.sound(sound)
    for link in range(100):
        g.slide(DOWN)
        gone = len(g.clear([p for m in g.matches(3) for p in m.cells]))
        if not gone:
            break
        g.beep(2 * link)
        g.score, g.v.tide = g.score + 10 * (2 * gone - 3) * (link + 1) * g.v.speed, max(0, g.v.tide - (gone - 3) - 2 * link)
    for p in g.edge(UP):
        g.floor[p] = "danger" if g[p + DOWN] else None

def setup(g):
    for _ in range(5):
        lift(g)

def on_swap(g, a, b):
    g.need(a.y == b.y and a.y < g.height - 1 and g[a] != g[b], "Swap two that differ, side by side, above the dim row")
    g.swap(a, b)
    settle(g, "swap")

def on_button(g, name):
    g.need(not any([g[p] for p in g.edge(UP)]), "There is no room to rise")
    lift(g)
    settle(g, "rise")

def on_tick(g):
    if g.v.tide >= 5 and not any([g[p] for p in g.edge(UP)]):
        return on_button(g, "Raise")
    if g.v.tide == 6:
        return g.lose(text="The tide came in.")
    g.v.tide, g.tick = g.v.tide + 1, 2 if g.v.tide == 5 else 6 / (4 + g.v.speed)
    if g.v.tide == 6:
        g.sound("alarm")
        g.say("Clear the top row!")

def evaluate(g):
    stack = {p: g[p].kind for p in g.cells() if g[p] and p.y < g.height - 1}
    near = len([p for p in stack for d in (RIGHT, DOWN, DOWN, pos(1, 1), pos(-1, 1)) if stack.get(p + d) == stack[p]])
    return g.score / 5 / g.v.speed + near - sum([max(0, 6 - p.y) * 4 + 1 for p in stack])
