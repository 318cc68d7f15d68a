package render

import (
	"time"

	"github.com/puzzles/puzzles/match"
)

// Config is what a [Controller] starts from. With neither a Session nor a Replay,
// it starts at the picker.
//
// The interfaces of this package never gain a method. A later release that wants more
// adds a field here, or asks a [Keeper], [Coach] or other value for an optional interface.
type Config struct {
	Session *match.Session // a game to play
	Rival   *Rival         // who plays beside it, if anyone
	Replay  *Recording     // a game to watch
	Auto    bool           // whether the Coach plays the Session from the start

	Offers   func() []Offer // what the picker lists; nil for no picker
	Keeper   Keeper         // nil to keep nothing
	Coach    Coach          // nil for no hints, autoplay or forecasts
	Sender   Sender         // nil where there is no leaderboard
	Speaker  Speaker        // nil for silence
	Settings *Settings      // nil for the defaults

	// Stuck, if not nil, is called on another goroutine when the controller is done but the
	// rules do not return, and so neither can [Renderer.Run]. It should end the program.
	Stuck func()

	// NoQuit takes away the button and the key that quit, as in a web page, which has nowhere to quit to.
	NoQuit bool
	// Bare shows a Replay as the game alone, for a picture: under its own title, with
	// only its own stats, and with no buttons.
	Bare bool
}

// A Recording is a record, with the rules that it was played under.
type Recording struct {
	Record match.Record
	Rules  match.Rules
}

// A Rival plays the same game on a second board. The zero Rival is a second
// player at the same keyboard.
type Rival struct {
	Ghost *Recording // a game to race as it was played
	Bot   *Opponent
}

// An Opponent is a bot that moves at a steady pace. When the player is done, it plays
// on until it is ahead or its game or the session's time limit ends.
type Opponent struct {
	Name  string
	Pace  time.Duration // the playing time from one move to the next
	Mover Mover
}

// An Offer is a game in the picker.
type Offer struct {
	Title, Summary string
	Game           *match.Game // nil if it cannot be loaded; Open then says why
	Limit          time.Duration
	Open           func() (*match.Session, error)
}

// A Keeper stores games and scores. It deals with its own failures, and is quick.
type Keeper interface {
	// Keep saves a session, and each change to it from now on.
	Keep(s *match.Session)
	// Score enters a game that has ended or is given up.
	Score(s *match.Session)
	// Release stops saving a session, and removes the save unless it is to be resumed.
	Release(s *match.Session, resume bool)
	// Best returns the best score so far in a game with a time limit, or none.
	Best(game *match.Game, limit time.Duration) int
}

// forgetful is the Keeper of a controller that has none.
type forgetful struct{}

func (forgetful) Keep(*match.Session)                 {}
func (forgetful) Score(*match.Session)                {}
func (forgetful) Release(*match.Session, bool)        {}
func (forgetful) Best(*match.Game, time.Duration) int { return 0 }

// Settings are a player's preferences.
type Settings struct {
	Keys   Keys
	Theme  string  // one of [ThemeNames]
	Volume float64 // from 0 to 1
	Muted  bool
	// Pace is the speed of animation, where 1 is normal and 0 is none at all.
	Pace float64
	// IdleHint is how long a board may rest before a hint comes unasked, or 0 for ever.
	IdleHint time.Duration
	Forecast bool // whether it is shown, in games that have one
}

// DefaultSettings returns the settings of a player who has changed none.
func DefaultSettings() Settings {
	return Settings{Keys: defaultKeys(), Theme: autoTheme, Volume: 1, Pace: 1, Forecast: true}
}
