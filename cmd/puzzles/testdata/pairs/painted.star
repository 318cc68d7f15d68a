game("Painted", size=3, sounds={"ring": "ring.wav"}, music="ring.wav")

def look(t):
    return {"image": "tile.png"}

def on_tap(g, p):
    g.need(not g[p])
    g[p] = "tile"
    g.sound("ring")
    g.score += 1
