package wasm

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/puzzles/puzzles/match"
)

// What the first release knows. These lists never grow.
var (
	firstGlobals = strings.Fields("game pos tile sum pow EMPTY WALL LEFT RIGHT UP DOWN DIRS")
	firstColors  = strings.Fields("red orange yellow green blue purple pink cyan teal lime brown gold white silver gray grey black violet magenta navy")
	firstFields  = strings.Fields(`cells near line edge group groups matches pick shuffled need slide squeeze move swap rotate merge clear
		spawn fill resize win lose beep say floor height level moves options score v width`)
	firstArguments = strings.Fields("title size levels legend vars hud buttons options help author field")
	firstDialect   = &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}
)

// CanRun returns an error if the browser program is too old for a script, which may be empty. The error's
// text reads on from the browser program's name.
func (p *Program) CanRun(source string) error {
	if !p.firstRelease {
		return nil
	}
	if feature, line := laterFeature(source); feature != "" {
		return fmt.Errorf("is a browser program of the first release, which does not know %s, on line %d of the script\n%s", feature, line, howToBuild)
	}
	return nil
}

// laterFeature returns something in a script's text that the first release does not have, such as
// "sounds=", and its line. It returns "" if it sees nothing of the kind.
func laterFeature(source string) (feature string, line int) {
	tree, err := firstDialect.Parse("", source, 0)
	if err != nil {
		return "", 0
	}
	// Whatever the script does not define, it takes from its host.
	_ = resolve.File(tree, func(name string) bool { return !starlark.Universe.Has(name) }, starlark.Universe.Has)
	syntax.Walk(tree, func(n syntax.Node) bool {
		if feature == "" && n != nil {
			feature, line = laterFeatureAt(n), int(syntax.Start(n).Line)
		}
		return feature == ""
	})
	return feature, line
}

func laterFeatureAt(n syntax.Node) string {
	switch n := n.(type) {
	case *syntax.Ident:
		if b, ok := n.Binding.(*resolve.Binding); ok && b.Scope == resolve.Predeclared && !slices.Contains(firstGlobals, n.Name) {
			return n.Name
		}
	case *syntax.DotExpr:
		if identOf(n.X) == "g" && !slices.Contains(firstFields, n.Name.Name) && !isBuiltInMethod(n.Name.Name) {
			return "g." + n.Name.Name
		}
	case *syntax.CallExpr:
		return laterArgument(n)
	case *syntax.DictExpr:
		return laterLook(n)
	case *syntax.ReturnStmt:
		if color := literalOf(n.Result); isLaterColor(color) {
			return "the colour " + color
		}
	}
	return ""
}

// isBuiltInMethod allows for a list, a dict or a string that a script calls g.
func isBuiltInMethod(name string) bool {
	return slices.Contains(slices.Concat(new(starlark.List).AttrNames(), new(starlark.Dict).AttrNames(), starlark.String("").AttrNames()), name)
}

func laterArgument(call *syntax.CallExpr) string {
	name := identOf(call.Fn)
	if dot, ok := call.Fn.(*syntax.DotExpr); ok && identOf(dot.X) == "g" {
		if name = dot.Name.Name; name == "need" && len(call.Args) > 1 || name == "lose" && len(call.Args) > 0 || name == "win" && (len(call.Args) > 1 || slices.ContainsFunc(call.Args, isTextArgument)) {
			return "a text in g." + name
		}
	}
	for _, arg := range call.Args {
		keyword, ok := arg.(*syntax.BinaryExpr)
		switch {
		case name != "game" || !ok || keyword.Op != syntax.EQ:
		case !slices.Contains(firstArguments, identOf(keyword.X)):
			return identOf(keyword.X) + "="
		case identOf(keyword.X) == "field" && literalOf(keyword.Y) == "flat":
			return `field="flat"`
		}
	}
	return ""
}

func laterLook(dict *syntax.DictExpr) string {
	for _, item := range dict.List {
		key, value := literalOf(item.(*syntax.DictEntry).Key), literalOf(item.(*syntax.DictEntry).Value)
		isColor := slices.Contains([]string{"color", "colour", "ink"}, key) || len(key) == 1 // as in a palette
		switch {
		case key == "image", key == "frames", (key == "turn" || key == "flip") && slices.ContainsFunc(dict.List, isSprite):
			return fmt.Sprintf("%q in a look", key)
		case isColor && isLaterColor(value):
			return "the colour " + value
		}
	}
	return ""
}

func isSprite(item syntax.Expr) bool { return literalOf(item.(*syntax.DictEntry).Key) == "sprite" }

func isLaterColor(text string) bool {
	_, known := match.ParseColor(text)
	if digits, ok := strings.CutPrefix(text, "#"); ok {
		return known && len(digits) != 3 && len(digits) != 6
	}
	return known && !slices.Contains(firstColors, strings.ToLower(text))
}

func identOf(e syntax.Expr) string {
	if ident, ok := e.(*syntax.Ident); ok {
		return ident.Name
	}
	return ""
}

func literalOf(e syntax.Expr) string {
	if literal, ok := e.(*syntax.Literal); ok && literal.Token == syntax.STRING {
		return literal.Value.(string)
	}
	return ""
}

// isTextArgument reports whether an argument is text=.
func isTextArgument(arg syntax.Expr) bool {
	keyword, ok := arg.(*syntax.BinaryExpr)
	return ok && keyword.Op == syntax.EQ && identOf(keyword.X) == "text"
}
