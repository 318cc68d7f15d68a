game("Toll", intro="Night is falling.", outro="You are home.", author="A jam entrant",
     levels=[level("@$", intro="A coin!", outro="It is yours."), level("@......$", name="The road", intro="Trolls ahead.")],
     legend={"@": "blue", "$": "gold"}, vars={"gold": 0}, keep=["gold"], hud=["gold"])

def on_swipe(g, d):
    you = g.cells("blue")[0]
    g.need(d == RIGHT and g[you + d] != WALL)
    if g.clear(you + d):
        g.v.gold += 7
        g.win()
    else:
        g.tell("Something snores.")
        g.ask("A coin to pass, says the troll.", ["Pay", "Run"])
    g.move(you, you + d)

def on_choice(g, name):
    if name == "Pay":
        g.need(g.v.gold > 0, "Not enough gold")
        g.v.gold -= 1
