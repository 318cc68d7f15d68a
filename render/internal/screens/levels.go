package screens

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/anim"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/play"
	"github.com/puzzles/puzzles/render/internal/sfx"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// Levels is the screen that lists a game's levels, each with a picture and the player's best.
type Levels struct {
	host     ui.Host
	progress play.Progress
	menu     scene.Menu
	columns  int
	theme    scene.Theme
}

// chooseLevel is the command of a click on a level, counted from 1.
type chooseLevel int

// picturesNear is how many levels on each side of the focus have a picture. A collection may have thousands.
const picturesNear = 60

// NewLevels returns the level menu of a game, with the focus on the level being played.
func NewLevels(host ui.Host, progress play.Progress, theme scene.Theme) *Levels {
	l := &Levels{host: host, progress: progress, theme: theme, columns: 1, menu: scene.Menu{Grid: true, Focus: progress.Game.Level() - 1}}
	lastOpen := progress.LastOpen()
	for level := 1; level <= progress.Game.Info().Levels; level++ {
		l.menu.Items = append(l.menu.Items, l.item(level, level > lastOpen))
	}
	return l
}

func (l *Levels) game(level int) *match.Game {
	game, _ := l.progress.Game.AtLevel(level) // the menu lists only levels that there are
	return game
}

func (l *Levels) item(level int, locked bool) scene.MenuItem {
	game, best := l.game(level), l.progress.Result(level)
	item := scene.MenuItem{
		Title: play.LevelName(game), Summary: "Not won yet", Action: ui.ActionOf(chooseLevel(level)), Done: best.Won, Locked: locked,
		Stars: starsFor(game, best),
	}
	switch unscored := game.Info().Unscored; {
	case locked:
		item.Summary = fmt.Sprintf("Win level %d to open it", level-1)
	case unscored && best.Won && best.Moves > 0:
		item.Note = words.Count(best.Moves, "move")
	case !unscored && best.Score != 0:
		item.Note = words.Count(best.Score, "point")
	case best.Won:
		item.Summary = "Won"
	}
	if item.Note != "" {
		item.Summary = "Your best: " + item.Note
	}
	return item
}

// starsFor returns the stars that a best result has earned in a game's level.
func starsFor(game *match.Game, best service.LevelResult) scene.Stars {
	return play.StarsOf(game, match.State{Won: best.Won && best.Moves > 0, Score: best.Score, Moves: best.Moves})
}

// Tick implements [ui.Screen].
func (*Levels) Tick() {}

// Close implements [ui.Screen].
func (*Levels) Close() {}

// Handle implements [ui.Screen].
func (l *Levels) Handle(cmd ui.Command) {
	switch cmd := cmd.(type) {
	case input.MenuColumns:
		l.columns = max(int(cmd), 1)
	case input.Action:
		l.act(cmd)
	case input.Key:
		l.jump(cmd)
	}
}

// pageRows returns how many rows of a menu with some columns make a page.
func pageRows(columns int) int {
	if columns == 1 {
		return 10
	}
	return 3
}

// jump moves the focus by a page, or to an end of the levels that are open.
func (l *Levels) jump(key input.Key) {
	page := pageRows(l.columns) * l.columns
	switch key {
	case input.KeyPageUp:
		l.focus(max(l.menu.Focus-page, 0))
	case input.KeyPageDown:
		l.focus(min(l.menu.Focus+page, len(l.menu.Items)-1))
	case input.KeyHome:
		l.focus(0)
	case input.KeyEnd:
		l.focus(l.progress.LastOpen() - 1)
	}
}

func (l *Levels) act(action input.Action) {
	clicked := slices.IndexFunc(l.menu.Items, func(item scene.MenuItem) bool { return item.Action == action })
	switch d, steers := keyboard.Directions[action]; {
	case steers:
		l.focus(l.menu.Focus + d.Delta().X + d.Delta().Y*l.columns)
	case action == input.Pause, action == input.Levels:
		l.host.Pop(ui.Back{})
	case action == input.Pick:
		l.open(l.menu.Focus)
	case clicked >= 0:
		l.open(clicked)
	}
}

// focus goes to an item. A step down into a last row that is not full ends at the last one.
func (l *Levels) focus(i int) {
	last := len(l.menu.Items) - 1
	if i >= 0 && i/l.columns <= last/l.columns && min(i, last) != l.menu.Focus {
		l.menu.Focus = min(i, last)
		l.host.Sound(sfx.Step())
	}
}

func (l *Levels) open(i int) {
	if l.menu.Focus = i; l.menu.Items[i].Locked {
		l.host.Sound(sfx.Refusal())
		return
	}
	l.host.Pop(play.LevelChosen{Level: i + 1})
}

// picture returns the opening of a level. One that fails to open is blank, and says why when it is played.
func (l *Levels) picture(level int) *scene.Board {
	game := l.game(level)
	s, err := game.Start(1)
	if err != nil {
		return new(blankBoard)
	}
	return pictureOf(anim.NewView(game, s, play.HostOutput{Host: l.host}, 0), l.host.Now())
}

// Scene implements [ui.Screen].
func (l *Levels) Scene() scene.Scene {
	items := l.menu.Items
	for i := max(l.menu.Focus-picturesNear, 0); i <= min(l.menu.Focus+picturesNear, len(items)-1); i++ {
		if items[i].Picture == nil && !items[i].Locked {
			items[i].Picture = l.picture(i + 1)
		}
	}
	info := l.progress.Game.Info()
	shown := scene.Scene{
		Theme: l.theme, Title: words.Printable(info.Title),
		Menu: new(l.menu), Boards: []scene.Board{*cmp.Or(items[l.menu.Focus].Picture, &blankBoard)},
		Legend: []scene.KeyHelp{{Keys: ui.Keys(l.host).Name(keyboard.Compass...), Does: "choose"}},
	}
	if l.progress.Results != nil {
		shown.Subtitle = fmt.Sprintf("%d of %d won", l.progress.Won(), info.Levels)
	}
	return shown
}

// Buttons implements [ui.Screen].
func (l *Levels) Buttons() []ui.Button {
	keys := ui.Keys(l.host)
	return []ui.Button{
		{Label: "Play", Key: "Enter", Command: input.Pick, Disabled: l.menu.Items[l.menu.Focus].Locked},
		ui.ActionButton(keys, "Back", input.Pause), ui.ActionButton(keys, "Quit", input.Quit),
	}
}

// Help implements [ui.Screen].
func (l *Levels) Help() *ui.Dialog {
	keys := ui.Keys(l.host)
	return &ui.Dialog{
		Title: "Levels", Text: []string{"Winning a level opens the next. One that you leave unfinished stays saved."},
		Keys: []scene.KeyHelp{
			{Keys: keys.Names(keyboard.Compass...), Does: "Choose"}, {Keys: "PgUp PgDn", Does: "Turn a page"},
			{Keys: "Home End", Does: "First, or last open level"}, {Keys: keys.Names(input.Pick), Does: "Play"}, keys.Help("Back", input.Pause),
		},
	}
}
