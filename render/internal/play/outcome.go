package play

import (
	"fmt"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
)

// outcome returns the verdict on a lone player's game that is over, or that its last move won.
func (m *solo) outcome() *verdict {
	game, s := m.session().Game(), m.session().State()
	v := &verdict{mood: scene.Defeat, title: "Game over", text: words.Paragraphs(s.EndText()), playsOn: !s.Over}
	switch {
	case s.Won && s.Over && game.Level() > 0:
		m.winLevel(v)
	case m.player.seat.justWon:
		v.mood, v.title = scene.Triumph, "You win!"
		if s.Over {
			v.buttons = endingButton(game)
		}
		v.buttons = append(v.buttons, m.button("New Game", input.NewGame))
	default:
		m.lose(v)
	}
	v.text = append(v.text, words.Summary(s))
	if v.stars.Earned > 0 && slices.Contains(m.session().Header().Assists, match.Autoplayed) {
		v.text = append(v.text, "Stars won by autoplay are not kept.")
	}
	if best := m.before(); s.Over && m.ranked && (best.Score > 0 && s.Score > best.Score || s.Won && s.Moves < best.Moves) {
		v.text = append(v.text, "A new best!")
	}
	return v
}

func (m *solo) winLevel(v *verdict) {
	game := m.session().Game()
	v.mood, v.title, v.stars = scene.Triumph, "You win!", StarsOf(game, m.session().State())
	v.text = append(v.text, words.Paragraphs(game.LevelInfo().Outro)...)
	switch v.buttons = endingButton(game); {
	case game.Level() < game.Info().Levels:
		v.title = fmt.Sprintf("You win level %d!", game.Level())
		v.buttons = []ui.Button{{Label: "Next level", Key: "Enter", Command: nextLevel{}}}
	case v.buttons == nil && game.Level() > 1:
		v.buttons = []ui.Button{{Label: "First level", Key: "Enter", Command: openLevel(1)}}
	}
	v.buttons = append(v.buttons, m.button("Again", input.NewGame))
}

// endingButton leads to the game's outro, if it has one.
func endingButton(game *match.Game) []ui.Button {
	if game.Info().Outro == "" {
		return nil
	}
	return []ui.Button{{Label: "Go on", Key: "Enter", Command: showEnding{}}}
}

func (m *solo) lose(v *verdict) {
	v.buttons = []ui.Button{m.button("New Game", input.NewGame)}
	if info := m.player.seat.info(); info.Levels > 0 && info.Unscored && m.session().CanRestart() {
		v.buttons = []ui.Button{m.button("Restart", input.Restart)}
	}
	if m.session().TimeUp() {
		v.text = append(v.text, "Time is up.")
	}
	if m.undoes() && m.session().CanUndo() {
		v.buttons = append(v.buttons, m.button("Undo", input.Undo))
	}
}
