game("Leap", levels=["11.1.1.1.1.1.1.1."], relocate="Leap")

def on_relocate(g, a, b):
    over = pos((a.x + b.x) // 2, (a.y + b.y) // 2)
    g.need(b - a in [2 * d for d in DIRS] and g[over] and not g[b])
    g.move(a, b)
    g.clear(over)
    if len(g.cells(1)) == 1:
        g.win()
