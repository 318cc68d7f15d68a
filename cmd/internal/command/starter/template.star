# Your game. Keep it running beside your editor: each save changes it at once.
# Lines marked TRY are good places to start. "puzzles check" on this file finds faults.

game("TITLE",
     help="Dash through the stars. Each dash leaves a rock behind, and each star blasts the rocks around it.",
     size=(7, 6),          # TRY (10, 6)
     vars={"streak": 0},   # what changes during a game, used as g.v.streak
     hud=["streak"])       # shown beside the board

STARS = 5                  # TRY 20

# Lays out a new game. g is the game, and g[p] is the tile at position p.
def setup(g):  # type: (Game) -> None
    g[pos(g.width // 2, g.height // 2)] = "hero"
    for _ in range(STARS):
        g.spawn("star")    # on a random empty cell

# Called for an arrow key or a swipe. d is LEFT, RIGHT, UP or DOWN.
def on_swipe(g, d):  # type: (Game, Pos) -> None
    start = g.cells("hero")[0]
    end, caught = start, []
    while g[end + d] in [EMPTY, "star"]:  # off the board, all is WALL
        end += d
        if g[end] == "star":
            caught.append(end)
    g.need(end != start)   # rejects the move; with no move left, the game is over

    g.merge([start] + caught, end, "hero")  # every change is animated
    g[start] = "rock"
    for p in caught:
        g.clear([q for q in g.near(p, diagonal=True) if g[q] == "rock"])
        g.spawn("star")

    g.v.streak = g.v.streak + 1 if caught else 0
    g.score += 10 * len(caught) * g.v.streak
    if caught:
        g.beep(g.v.streak)  # TRY print(caught), or g.say("Yum!")
    if g.score >= 1000:
        g.win(keep_playing=True)

# TRY a second kind of move: take the # off these four lines, and click a rock.
# def on_tap(g, p):
#     g.need(g[p] == "rock" and g.score >= 20)
#     g.clear(p)
#     g.score -= 20

# Says how a tile is drawn. TRY "diamond", "hexagon", "#40e0d0", or "aura": "flame".
def look(tile):  # type: (Tile) -> Look
    if tile == "hero":
        return {"shape": "heart", "color": "pink"}
    if tile == "star":
        return {"shape": "star", "color": "yellow"}
    return {"shape": "block", "color": "#5d6275"}
