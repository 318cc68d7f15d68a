package match

import (
	"slices"
)

// Button presses the one of [Info].Buttons that has the Name.
const Button Gesture = 6

func init() {
	gestures[Button] = gestureRow{
		name: "button", example: `"button NAME"`,
		text: func(m Move) string { return "button " + m.Name },
		read: func(r *moveReader) Move { return Move{Gesture: Button, Name: r.rest()} },
		fits: func(g *Game, m Move, _ Board) bool { return slices.Contains(g.info.Buttons, m.Name) },
		candidates: func(g *Game, _ State, yield func(Move) bool) bool {
			return !slices.ContainsFunc(g.info.Buttons, func(name string) bool { return !yield(Move{Gesture: Button, Name: name}) })
		},
	}
}
