package play

import (
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/scene"
)

// A mode is one game under a way of playing: [solo], a [race] or [turns]. It owns the clock, undo,
// saving and the verdict. The screen makes a new one for each game.
type mode interface {
	// people returns those who play, with the first player first.
	people() []*person
	// timed reports whether time matters, so that the board is hidden while the clock stands.
	timed() bool
	// over reports whether no person can move any more.
	over() bool
	// playsItself reports whether a bot makes the player's moves.
	playsItself() bool
	// waitsForReader reports whether play can stop for what the rules tell.
	waitsForReader() bool
	// moving reports whether tiles are on their way.
	moving() bool
	// verdict returns what to tell the players, or nil. It returns the same pointer until the game changes.
	verdict() *verdict

	// enter comes once the game is on screen.
	enter()
	// tick adds the time that has passed with no dialog open.
	tick(elapsed time.Duration)
	// advance makes the moves that are due from bots and records. It comes before each scene with no dialog open.
	advance()
	// handle carries out a command, and reports whether it was one of the mode's.
	handle(cmd ui.Command) bool
	// whyNot returns why the mode or its game has no use for an action that others have, or "".
	whyNot(action input.Action) string
	// moved follows a move that a person made.
	moved(p *person)

	// nextTerms returns the terms of a new game, given those that the screen suggests.
	nextTerms(terms match.Terms) match.Terms
	// giveUp scores the game if it is unfinished, before a new one begins.
	giveUp()
	// close ends all work on the game. With leaving, the player goes away from it, and may be back.
	close(leaving bool)

	// draw fills in a scene's boards, legend and remark. Running says whether the clock is.
	draw(s *scene.Scene, running bool)
	// controls returns the mode's share of the buttons and the help.
	controls() controls
}

// controls are what a mode adds to those of every game.
type controls struct {
	lead  []ui.Button // the first on screen, which play the game
	bar   []ui.Button // on screen, after those
	pause []ui.Button // in the pause dialog
	text  []string    // paragraphs of the help
	keys  []scene.KeyHelp

	canLeave, canSend bool // whether the player may go to another game or level, and send the score
	unsaved           bool // whether the game is gone once the player quits
}

// A verdict tells how a game went.
type verdict struct {
	mood  scene.Mood
	title string
	stars scene.Stars
	text  []string
	// buttons are the ways to go on, with the likeliest first.
	buttons []ui.Button
	// playsOn is set for a win after which the game goes on.
	playsOn bool
}
