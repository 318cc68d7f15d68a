package script

import "regexp"

// A hintTable pairs what Starlark says, and what the line looks like, with advice. The first fit wins.
type hintTable [][3]string

const quoteHint = `A quote inside a text ends it. Put a backslash before that one, as in "She said \"go\"".`

// syntaxHints are for a script that cannot be read.
var syntaxHints = hintTable{
	{`^got `, `\bf["']`, `There are no f-strings. Write "%d points" % n, or "{} points".format(n).`},
	{`^got |^unexpected`, `[\w)\]] *\*\*`, "There is no **. Multiply, write 1 << n for a power of two, or call pow(a, b)."},
	{`^got identifier`, `(^|[^"])""\w`, quoteHint},
	{`newline in string`, `"{3}\W*$`, quoteHint},
	{`newline in string`, ``, `Close the quote on this line, or put text of several lines between """ and """.`},
	{`^got `, `\bis\b`, "There is no is. Write x == None or x != None."},
	{`^got `, `^(import|from)\b`, "There is no import: a game is one file. For chance, use g.pick and g.shuffled."},
	{`^got `, `^(global|nonlocal)\b`, `Keep what changes in game(vars={"name": 0}), and use it as g.v.name.`},
	{`^got `, `^(class|try|except|raise|with|assert|del)\b`, "There are no classes, exceptions or del. Use functions, dicts, .pop() and fail()."},
	{`does not associate`, ``, "Comparisons do not chain. Write 0 <= x and x < 8."},
	{`^unexpected input character .[“”‘’]`, ``, "A word processor has curled this quote. Type a straight one."},
	{`^unexpected input character .\\u00a0`, ``, "This line has a no-break space, as text copied from a page may. Type its spaces again."},
	{`^got for`, ``, "There are no generator expressions. Put square brackets round it: [x for x in cells]."},
	{`^got '[,}]', want ':'`, `\blevels\b`, levelsHint},
	{`^got '[,}]', want ':'`, `[{}]|^["']|["'],?$`, "Braces make a dict, of key: value pairs. A list is [a, b], and a set is set([a, b])."},
	{`want ':'`, ``, "A line that opens a block ends with a colon, and a comparison is ==."},
	{`indent`, ``, "Indent each block by four more spaces than the line that opens it."},
	{`escape`, ``, `Type the character itself, and write a backslash as \\.`},
	{``, ``, "Look for a missing bracket, comma or quote on this line or the one before."},
}

// runHints are for all other faults.
var runHints = hintTable{
	{`got pos in sequence assignment|pos value is not iterable|got pos, want iterable|unhandled index operation pos`, ``, "A position or a direction is not a pair. Write x, y = p.x, p.y."},
	{`got string in sequence assignment`, ``, `Take a string apart with "abc".elems() or .split().`},
	{`in sequence assignment|values to unpack`, ``, "Several names on the left need a list or a tuple of as many values."},
	{`unknown conversion %[-+ #.*\d]|format spec features`, ``, `Formats have no width or precision. Pad with ("0" + str(n))[-2:], and write a percent sign as %%.`},
	{`unknown conversion|incomplete format|arguments for format string`, ``, `Give one value for each %d or %s, as in "%d of %d" % (a, b), and write a percent sign as %%.`},
	{`comparison exceeded maximum recursion depth`, ``, "Values nested over 10 deep cannot be compared. Does a list hold itself?"},
	{`no \.sort `, ``, "Lists have no .sort(). Write cells = sorted(cells)."},
	{`no \.reverse `, ``, "Lists have no .reverse(). Write cells = reversed(cells)."},
	{`no \.(copy|count) `, ``, "Copy a list with list(x); count with len([v for v in x if v == wanted])."},
	{`frozen`, `\.hand\b`, "A piece of the hand cannot change. Put another in its place: g.hand[i] = turned(g.hand[i])."},
	{`hand has no |cannot hold a hand|binary op: .*hand`, ``, "The hand has a fixed length. Write g.hand[i] = None to empty a place, and list(g.hand) for a list."},
	{`frozen|referenced before assignment`, ``, `Globals cannot change after loading. Keep what changes in game(vars={"name": 0}), and use it as g.v.name.`},
	{`during iteration`, ``, "Loop over a copy: for x in list(items)."},
	{`string value is not iterable|got string, want iterable`, ``, `Loop over the letters of a string with "abc".elems().`},
	{`undefined: (random|randint|choice|shuffle)\b`, ``, "All chance comes from g.pick(list) and g.shuffled(list)."},
	{`game has no \.(rand\w*|chance|choice|shuffle|roll) `, ``, "All chance comes from g.pick(list) and g.shuffled(list)."},
	{`game has no \.\w+ field or method$`, ``, "print(dir(g)) lists all that a game has."},
	{`undefined: (true|false|nil|null)\b`, ``, "Write True, False and None."},
	{`undefined: `, ``, "Check the spelling. A function that needs the game takes g as an argument."},
	{`binary op: .*string`, ``, `Turn a number into text with str(n), or write "%d points" % n.`},
	{`binary op: .*tile|tile [<>]`, ``, "A tile's number is its .value."},
	{`key tile\(.*not in dict`, ``, "Look a tile up by its .kind or .value."},
	{`^fail: `, ``, "The script stopped itself by calling fail()."},
	{`NoneType`, ``, "Something here is None: a function with no return, or g.spawn on a full board?"},
	{`got float, want int`, ``, "Divide whole numbers with //."},
	{`out of range`, ``, "Check len() first. Indexes count from 0."},
	{`is off the \d+x\d+ board`, ``, "Test it first with: if p in g. g.near(p) gives only cells on the board."},
	{`cell .* is not empty`, ``, "Clear the cell first, or use g.swap."},
	{`unexpected keyword argument`, ``, "Check its name. The manual lists the arguments of each call."},
	{`^game: `, ``, "The fault is in the arguments of game(), which may run over several lines."},
	{`division by zero|modulo by zero`, ``, "Check the divisor first."},
}

func (t hintTable) find(message, source string) string {
	for _, h := range t {
		if regexp.MustCompile(h[0]).MatchString(message) && regexp.MustCompile(h[1]).MatchString(source) {
			return h[2]
		}
	}
	return "Use print() to see the values on this line."
}
