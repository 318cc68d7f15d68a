-- More rows for schema1-sqlite.sql: four scores in games without points. Never edit it.
INSERT INTO score_tables (game, revision, terms, total) VALUES ('walk', 'fc8afb625405e38948eec9e1b4ca8a164fa80ff0572e86a21eb420ec00048c1a', 'level=1', 3);
INSERT INTO score_tables (game, revision, terms, total) VALUES ('crates', '90868fdb2594cde968cd8123572f81b1e3c5be1300601e37c31909af4a04e216', 'level=1', 1);
INSERT INTO spans VALUES (2, X'00', 3);
INSERT INTO spans VALUES (3, X'00', 1);
INSERT INTO entries (table_id, standing, digest, name, score, moves, millis, won, given_up, received) VALUES (
    2, X'7fffffffffffffff0100000000000003e80000000000000001',
    X'cb7d504b04e14488a2b521ede87217f2afae361ca5ee94858eb3dc9fdd71f5b8',
    'unsolved', 0, 1, 1000, FALSE, TRUE, 1798194758);
INSERT INTO records VALUES (2, CAST('puzzles record 1
game walk
revision fc8afb625405e38948eec9e1b4ca8a164fa80ff0572e86a21eb420ec00048c1a
level 1
seed 0
time 1.000
| game("Walk", levels=["1", "2"], vars={"gold": 0})
| def on_swipe(g, d):
|     g.v.gold += 1
|     if d == UP: g.win()
| 
moves
1.000 left
end
' AS BLOB));
INSERT INTO entries (table_id, standing, digest, name, score, moves, millis, won, given_up, received) VALUES (
    2, X'7fffffffffffffff000000000000000fa00000000000000002',
    X'e774a2c2a0c23d30b929ee8d1a02182e300a67a3ad6788a59795802e820d8dad',
    'long', 0, 4, 4000, TRUE, FALSE, 1798194758);
INSERT INTO records VALUES (3, CAST('puzzles record 1
game walk
revision fc8afb625405e38948eec9e1b4ca8a164fa80ff0572e86a21eb420ec00048c1a
level 1
seed 0
time 4.000
| game("Walk", levels=["1", "2"], vars={"gold": 0})
| def on_swipe(g, d):
|     g.v.gold += 1
|     if d == UP: g.win()
| 
moves
1.000 left
2.000 left
3.000 left
4.000 up
end
' AS BLOB));
INSERT INTO entries (table_id, standing, digest, name, score, moves, millis, won, given_up, received) VALUES (
    2, X'7fffffffffffffff00000000000001d4c00000000000000003',
    X'4b9278bda231f2a6cc0aef70d1b4e4e0461debc368a58e44e9316197a55a69f6',
    'short', 0, 2, 120000, TRUE, FALSE, 1798194758);
INSERT INTO records VALUES (4, CAST('puzzles record 1
game walk
revision fc8afb625405e38948eec9e1b4ca8a164fa80ff0572e86a21eb420ec00048c1a
level 1
seed 0
time 120.000
| game("Walk", levels=["1", "2"], vars={"gold": 0})
| def on_swipe(g, d):
|     g.v.gold += 1
|     if d == UP: g.win()
| 
moves
60.000 left
120.000 up
end
' AS BLOB));
INSERT INTO entries (table_id, standing, digest, name, score, moves, millis, won, given_up, received) VALUES (
    3, X'7fffffffffffffff0000000000000032c80000000000000001',
    X'25f4581d27f710cf93649c7702a0f6d4036aa91e489793d2a231199e1a1bf0d3',
    'released', 0, 13, 13000, TRUE, FALSE, 1798194758);
INSERT INTO records VALUES (5, CAST('puzzles record 1
game crates
revision 90868fdb2594cde968cd8123572f81b1e3c5be1300601e37c31909af4a04e216
level 1
seed 0
time 13.000
| game("Crates", vars={"left": 0}, hud=["left"], field="tray",
|      help="""Push every crate onto a ring.
|              You can push one crate at a time, and never pull.
|              A crate in a corner without a ring loses the level.""",
|      legend={"@": "keeper", "x": "crate", "o": (None, "goal")},
|      levels=["""
|         #...o
|         @x...
|         ..#x.
|         #...o""", """
|         ..#..
|         .x.x.
|         .o#o.
|         ..@..""", """
|         ...#...
|         .x.o.x.
|         .#o#o#.
|         .x.o.x.
|         ...@...""", """
|         ...#..
|         .x.x..
|         .#o#x.
|         @.oo..""", """
|         ..##...
|         .x..x#.
|         .#oo...
|         ..o#x..
|         #.@...#"""])
| 
| KEEPER = """
|     ..rrrr..
|     rrrrrrrr
|     .skssks.
|     .ssssss.
|     .######.
|     s.####.s
|     ..#..#..
|     .kk..kk."""
| CRATE = """
|     wwwwwwww
|     ww####ww
|     w#w##w#w
|     w##ww##w
|     w##ww##w
|     w#w##w#w
|     ww####ww
|     wwwwwwww"""
| 
| # The shapes are for screens too small for the sprites.
| LOOKS = {
|     "keeper": {"color": "blue", "shape": "circle", "sprite": KEEPER, "palette": {"r": "#ffc928", "s": "#ffd2a8", "k": "black"}},
|     "crate": {"color": "#e0a458", "shape": "square", "sprite": CRATE, "palette": {"w": "#8a5426"}},
|     "stored": {"color": "#6fdc8c", "shape": "star", "sprite": CRATE, "palette": {"w": "#1d7a45"}},
|     "goal": {"color": "green", "shape": "ring"},
| }
| 
| def look(t):
|     return LOOKS.get(t.kind)
| 
| def setup(g):
|     g.v.left = len(g.cells("crate"))
| 
| def on_swipe(g, d):
|     here = g.cells("keeper")[0]
|     ahead, beyond = here + d, here + d + d
|     g.need(g[ahead] != WALL)
|     if not g[ahead]:
|         return g.move(here, ahead)
|     g.need(not g[beyond])
|     g.move(ahead, beyond)
|     g.move(here, ahead)
|     g[beyond] = "stored" if g.floor[beyond] else "crate"
|     g.v.left = len(g.cells("crate"))
|     if g.v.left == 0:
|         g.win()
|     elif g.floor[beyond]:
|         g.beep(len(g.cells("stored")))
|     elif WALL in [g[beyond + UP], g[beyond + DOWN]] and WALL in [g[beyond + LEFT], g[beyond + RIGHT]]:
|         g.say("That crate will never leave its corner")
|         g.lose()
| 
| def evaluate(g):
|     goals = g.floor.cells("goal")
|     return -sum([min([abs(p.x - q.x) + abs(p.y - q.y) for q in goals]) for p in g.cells("crate")])
| 
moves
1.000 right
2.000 right
3.000 right
4.000 down
5.000 right
6.000 up
7.000 left
8.000 left
9.000 left
10.000 down
11.000 down
12.000 right
13.000 right
end
' AS BLOB));
