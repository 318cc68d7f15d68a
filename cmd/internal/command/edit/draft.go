// Package edit holds a script's levels while the editor changes them: their history, their file and their verdicts.
package edit

import (
	"context"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzles/puzzles/cmd/internal/command/rewrite"
	"github.com/puzzles/puzzles/cmd/internal/system/watch"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/service"
)

// A Draft implements [service.Draft] for a script's file.
type Draft struct {
	file    *file
	history []levels // oldest first
	now     int      // an index into history
	lastID  int
	backup  *backup
	news    string // for the first Refresh
}

// A level keeps its ID through all changes, so that versions of a list can be compared.
type level struct {
	rewrite.Map
	ID   int    `json:"id"`
	Name string `json:"name,omitempty"`

	game *match.Game // for its looks, or nil
}

// levels are one version of a list, which never changes.
type levels []level

func (ls levels) index(id int) int {
	return slices.IndexFunc(ls, func(l level) bool { return l.ID == id })
}

func (ls levels) maps() []rewrite.Map {
	list := make([]rewrite.Map, len(ls))
	for i, l := range ls {
		list[i] = l.Map
	}
	return list
}

// firstChange returns the first index at which two versions differ, or -1.
func (ls levels) firstChange(other levels) int {
	for i := range max(len(ls), len(other)) {
		if i >= min(len(ls), len(other)) || ls[i].ID != other[i].ID || !slices.Equal(ls[i].Rows, other[i].Rows) {
			return i
		}
	}
	return -1
}

// mostUndos bounds the history, each step of which lists all levels.
const mostUndos = 500

// Open reads a script's levels. Work that is not saved is kept in a folder, and comes back from there.
func Open(path, backups string) (*Draft, error) {
	f, err := readFile(path)
	if err != nil {
		return nil, err
	}
	d := &Draft{file: f, history: []levels{f.levels}, backup: newBackup(backups, path)}
	kept, err := d.backup.read()
	if err != nil {
		return nil, err
	}
	for _, l := range slices.Concat(kept.Base, kept.Levels) {
		d.lastID = max(d.lastID, l.ID)
	}
	d.identify(kept.Base, f.levels)
	if merged, _ := d.merge(kept.Base, kept.Levels, f.levels); merged.firstChange(f.levels) >= 0 {
		d.push(merged)
		d.news = "Your unsaved work from last time is back. Undo takes it away."
	}
	return d, nil
}

func (d *Draft) newID() int {
	d.lastID++
	return d.lastID
}

func (d *Draft) levels() levels { return d.history[d.now] }

// Unsaved reports whether the levels differ from those in the file.
func (d *Draft) Unsaved() bool { return d.levels().firstChange(d.file.levels) >= 0 }

// levelNumber matches a script that reads g.level.
var levelNumber = regexp.MustCompile(`\.level\b`)

// State implements [service.Draft].
func (d *Draft) State() service.DraftState {
	s := service.DraftState{
		File: filepath.Base(d.file.script.Path), Brushes: d.brushes(),
		Unsaved: d.Unsaved(), CanUndo: d.now > 0, CanRedo: d.now+1 < len(d.history),
	}
	for _, l := range d.levels() {
		if l.game == nil {
			l.game = d.file.levels[0].game
		}
		s.Levels = append(s.Levels, service.DraftLevel{Name: l.Name, Rows: l.Rows, Looks: l.game})
	}
	return s
}

// brushes returns what the maps can hold. Every legend has the digits, so they count only where a game seems to use them.
func (d *Draft) brushes() []service.Brush {
	var drawn strings.Builder
	for _, l := range slices.Concat(d.file.levels, d.levels()) {
		drawn.WriteString(strings.Join(l.Rows, ""))
	}
	const builtIn = 12
	legend, collection := maps.Collect(d.file.rules.Legend()), d.file.maps.IsCollection()
	numbers := len(legend) == builtIn || strings.ContainsFunc(drawn.String(), func(r rune) bool { return isNumber(r, legend[r]) })
	blank := blankOf(legend, drawn.String(), collection)
	brushes := []service.Brush{{Char: blank, Tiles: legend[blank]}}
	for char, tiles := range d.file.rules.Legend() {
		switch {
		case char == blank, char == '.' && len(tiles) == 0:
		case unicode.IsSpace(char) && (char != ' ' || !collection), unicode.IsControl(char):
		case isNumber(char, tiles) && (!numbers || char == '0' && !strings.Contains(drawn.String(), "0")):
		default:
			brushes = append(brushes, service.Brush{Char: char, Tiles: tiles})
		}
	}
	return brushes
}

// isNumber reports whether a character is a digit that lays its own number.
func isNumber(char rune, tiles map[string]match.Tile) bool {
	return char >= '0' && char <= '9' && len(tiles) <= 1 && tiles[match.TileLayer] == match.Number(int(char-'0'))
}

// blankOf returns the character for an empty cell that the maps use most.
func blankOf(legend map[rune]map[string]match.Tile, drawn string, collection bool) rune {
	candidates := "."
	if collection {
		candidates = " -_."
	}
	blank, most := '.', -1
	for _, char := range candidates {
		if n := strings.Count(drawn, string(char)); len(legend[char]) == 0 && n > most {
			blank, most = char, n
		}
	}
	return blank
}

func (d *Draft) push(next levels) {
	d.history = append(d.history[max(d.now+1-mostUndos, 0):d.now+1], next)
	d.step(len(d.history) - 1)
}

// step goes to a version in the history, and returns the first level that this changes.
func (d *Draft) step(to int) int {
	from := d.history[min(d.now, len(d.history)-1)]
	d.now = min(max(to, 0), len(d.history)-1)
	d.backup.soon(d.file.levels, d.levels())
	return max(from.firstChange(d.levels()), 0)
}

// Paint implements [service.Draft].
func (d *Draft) Paint(level int, rows []string, more bool) {
	next := slices.Clone(d.levels())
	if next[level].Rows = rows; more && d.now > 0 {
		d.now--
	}
	d.push(next)
}

// Arrange implements [service.Draft].
func (d *Draft) Arrange(order []int) (warning string) {
	next, taken := make(levels, len(order)), map[int]bool{}
	for i, from := range order {
		if from < 0 {
			next[i] = d.emptyLevel(next[max(i-1, 0)])
			continue
		}
		if next[i] = d.levels()[from]; taken[from] {
			next[i].ID = d.newID()
		}
		taken[from] = true
	}
	d.push(next)
	if levelNumber.MatchString(d.file.script.Text) {
		return "Mind that the script goes by g.level."
	}
	return ""
}

// emptyLevel returns a level as large as another. That of a collection has walls, which tell its rows from blank lines.
func (d *Draft) emptyLevel(like level) level {
	const usualSide = 7
	w, h, blank := usualSide, usualSide, string(d.brushes()[0].Char)
	if like.Rows != nil {
		w, h = len([]rune(like.Rows[0])), len(like.Rows)
	}
	rows := slices.Repeat([]string{strings.Repeat(blank, w)}, h)
	if d.file.maps.IsCollection() {
		w, h = max(w, 3), max(h, 3)
		rows = slices.Repeat([]string{"#" + strings.Repeat(blank, w-2) + "#"}, h)
		rows[0], rows[h-1] = strings.Repeat("#", w), strings.Repeat("#", w)
	}
	return level{Map: rewrite.Map{Rows: rows}, ID: d.newID()}
}

// Undo implements [service.Draft].
func (d *Draft) Undo() int { return d.step(d.now - 1) }

// Redo implements [service.Draft].
func (d *Draft) Redo() int { return d.step(d.now + 1) }

// Discard implements [service.Draft].
func (d *Draft) Discard() { d.push(d.file.levels) }

// Watch implements [service.Draft].
func (d *Draft) Watch(ctx context.Context, changed func()) error {
	return watch.File(ctx, d.backup.script, changed)
}

// Game implements [service.Draft].
func (d *Draft) Game(level int) (*match.Game, error) { return d.file.gameOf(d.levels(), level) }

// Close keeps the work that is not saved, for the next [Open].
func (d *Draft) Close() error {
	d.backup.soon(d.file.levels, d.levels())
	return d.backup.flush()
}
