PICTURES = [  # a name, what the picture shows, its backdrop, and its rows in the letters of GLAZES
    ("Keepsake", "A heart.", "e", ".r.r. rwrrr rrrrr .rrr. ..r.."),
    ("Shelter", "A house.", "s", "..r.n .rrrn rrrrr .yyy. .y.y."),
    ("After Rain", "A toadstool.", "m", ".rrrr. rwrrwr rrrwrr ..ww.. ..ww.g gwwwgg"),
    ("Fair Wind", "A sailing boat.", "s", "...w... ..ww.r. .www.r. wwww.rr ...n... nnnnnnn .nnnnn."),
    ("Bath Time", "A duck.", "s", "..yy.... .ykyy... ooyyy..y ..yy..yy .yyyyyyy .yyoooyy ..yyyyy. bb.bb.bb"),
    ("Two of a Kind", "Cherries.", "e", "....nggg ...nn.gg ..nn.n.. ..n..n.. .rrr.rr. rwrr.wrr rrrr.rrr .rr..rr."),
    ("Four O'Clock", "A cup of tea.", "e", "..w..w... .w..w.... ..w..w... ......... bbbbbbbbb bwbwbwb.b bbbbbbbbb .bbbbb... nnnnnnnn."),
    ("Nine Lives", "A cat.", "d", "o...o..... oo.oo..... ooooo...ww ogogo....o oopoo....o .www....oo .owooo..o. .owoooo.o. .oo.ooooo. ww.wwooo.."),
    ("Night Watch", "A lighthouse.", "d", "....rr.... yy.rrrr.yy .yykyykyy. y..rrrr..y ...wwww... ...r.rr... ..wwwwww.. ..rrrrrr.. b.ww.www.b bbkkkkkkbb"),
    ("Deep Breath", "A whale.", "s", ".ww.ww...... ..www...bb.b ...w....bbbb .........bb. .bbbbb....b. bbbbbbb..bb. bbkbbbbb.bb. bbbbbbbbbbb. ...bbbbbbb.. wwwwwbbbb... .wwwwwbb...d dddddd.bb.dd"),
]
GLAZES = {"r": "#d7372f", "o": "#f08a24", "y": "#ffd23f", "g": "#4caf50", "b": "#2569c9", "p": "#ff8fab", "n": "#875f2f", "w": "#fffdf5",
          "k": "#30303a", "s": "#8fd3f4", "e": "#ffd7c2", "m": "#1f5f4f", "d": "#1c2a5a"}

game("Mosaic", levels=[level(None, name=p[0], outro=p[1]) for p in PICTURES], mark="Cross", boxes=5, hints="own", field="flat",
     vars={"lines_left": 0, "met": set()}, hud=["lines_left"], ground=["#f5efe3", "#e0d9cc"],
     style={"background": ["#8a3b24", "#4d1d14"], "ink": "#fff3df", "accent": "#ffc94d", "frame": "#33140e"},
     sounds={"lay": ("hit 3", 0.5), "chalk": ("blip 2", 0.3), "line": "a5 e6:2", "win": "d5 f#5 a5 d6 - a5 d6:4"},
     help="""Lay tiles by the numbers to uncover a picture. Each number is a run of tiles in its row or column, in order,
             with a gap between runs. Drag to lay a run, and cross out what stays bare. A drag from a cross lays more crosses.""")

def look(t):
    if t.kind in ["cross", "dot"]:
        return {"shape": "block", "color": "transparent", "label": "x" if t.kind == "cross" else "·", "ink": "#a8380f"}
    color = GLAZES.get(t.kind, "#2a6aa3")
    grout = "".join([("0%x" % (int(color[i:i + 2], 16) * 3 // 4))[-2:] for i in (1, 3, 5)])
    return {"shape": "block", "color": color, "label": "", "sprite": "###########j " * 11 + "j" * 12, "palette": {"j": "#" + grout}}

def runs(laid):
    return [len(run) for run in "".join(["#" if x else " " for x in laid]).split()]

def lines_of(rows):  # the cells and the clue of each row, and then of each column
    span = range(len(rows))
    lines = [[pos(x, y) for x in span] for y in span] + [[pos(x, y) for y in span] for x in span]
    return [(cells, runs([rows[p.y][p.x] != "." for p in cells])) for cells in lines]

ROWS = [p[3].split() for p in PICTURES]
LINES = [lines_of(rows) for rows in ROWS]

def setup(g):
    g.resize(len(ROWS[g.level - 1]), len(ROWS[g.level - 1]))
    review(g, g.cells())

def review(g, changed):  # checks the lines through some cells, and says whether more are met than before
    lines, n, before = LINES[g.level - 1], g.width, g.v.lines_left
    met = set(g.v.met)
    for i in set([p.y for p in changed] + [n + p.x for p in changed]):
        (met.add if runs([g[p].kind == "tile" for p in lines[i][0]]) == lines[i][1] else met.discard)(i)
    if met != g.v.met or g.moves == 0:
        g.v.met, g.v.lines_left, changed = set(sorted(met)), 2 * n - len(met), g.cells()
        for edge, first in [(LEFT, 0), (UP, n)]:
            g.clues(edge, [clue or 0 for _, clue in lines[first:first + n]], done=[first + i in met for i in range(n)])
    for p in changed:
        if g[p].kind not in ("tile", "cross"):
            g[p] = "dot" if p.y in met or n + p.x in met else None
    if len(met) == 2 * n:
        for cells, _ in lines[:n]:  # The glaze runs down the picture.
            g.pause(0.06)
            for p in cells:
                g[p], g.floor[p] = (ROWS[g.level - 1][p.y][p.x], None) if g[p] == "tile" else (None, PICTURES[g.level - 1][2])
        g.win()
    return g.v.lines_left < before

def on_tap(g, p):
    on_path(g, [p])

def can_link(g, path, p):
    return p.x == path[0].x or p.y == path[0].y

def on_path(g, cells):
    g.allow()  # Listing the legal moves need not lay each of thousands of paths.
    kind = "cross" if g[cells[0]] == "cross" else "tile"
    bare = [p for p in cells if g[p] in [EMPTY, "dot"]]
    for p in bare or [p for p in cells if g[p] == kind]:
        g[p] = kind if bare else None
    g.sound("line" if review(g, bare or cells) else "lay" if kind == "tile" else "chalk")

def on_mark(g, p):
    g.allow()
    g[p] = None if g[p] == "cross" else "cross"
    g.sound("line" if review(g, [p]) else "chalk")

def ways(clue, room):  # all the ways to lay a clue's runs in some cells, each as a list of True and False
    if not clue:
        return [[False] * room]
    return [([False] * gap + [True] * clue[0] + [False] + rest)[:room]
            for gap in range(room - sum(clue) - len(clue) + 2) for rest in ways(clue[1:], max(room - gap - clue[0] - 1, 0))]

def on_hint(g):
    for p in g.cells("tile") + g.cells("cross"):
        if (g[p] == "tile") == (ROWS[g.level - 1][p.y][p.x] == "."):
            return "tap %s" % p, "this %s is a mistake" % g[p].kind
    found = []
    for i, (cells, clue) in enumerate(LINES[g.level - 1]):
        open = [way for way in ways(clue, g.width) if all([not g[p] or laid == (g[p] == "tile") for p, laid in zip(cells, way)])]
        name = "row %d" % (i + 1) if i < g.width else "column %d" % (i - g.width + 1)
        run = []
        for k, p in enumerate(cells):
            run = run + [p] if all([way[k] for way in open]) and (run or not g[p]) else []
            if run and not g[p]:
                found.append((len(run), "path %s" % run, "however %s is laid, it has a tile here" % name))
            elif not g[p] and not any([way[k] for way in open]):
                found.append((0, "mark %s" % p, "no run of %s can cover this cell" % name))
    return max(found)[1:]
