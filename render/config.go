package render

import (
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/look"
	"github.com/puzzles/puzzles/render/internal/play"
	"github.com/puzzles/puzzles/render/internal/ui"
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
	Daily   bool           // whether to offer today's daily game, as is done anyway if the Session is a daily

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

	editor func(*ui.Stack, play.Services) ui.Screen // see [WithEditor]
}

// DefaultSettings returns the settings of a player who has changed none.
func DefaultSettings() Settings {
	return Settings{Keys: keyboard.Defaults(), Theme: look.AutoTheme, Volume: 1, MusicVolume: 1, Pace: 1, Forecast: true}
}

// ThemeNames returns what [Settings].Theme can be.
func ThemeNames() []string { return look.ThemeNames() }
