package store

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
	"github.com/puzzles/puzzles/match"
)

// A place is where a game comes from. It keeps games of one name apart.
type place struct {
	key    string // empty for a built-in game
	former string // the key that the first release used, unless it is empty
	file   string // the path of the game's script, if it is a file
}

// Locate tells the store where the game of a name comes from, so that games of one
// name from different places are kept apart. What lies under a former key moves to the new one.
func (st *Store) Locate(name, key, former string) { st.places[name] = place{key: key, former: former} }

// Renamed tells the store the names that a game has had. What lies under them, in the game's place, moves to its present name.
func (st *Store) Renamed(name string, former []string) { st.formerNames[name] = former }

// LocateFile is [Store.Locate] for the path of a script, which is one place however
// it is reached. The path of a built-in game is empty.
func (st *Store) LocateFile(name, file string) {
	if file == "" {
		delete(st.places, name)
		return
	}
	if absolute, err := filepath.Abs(file); err == nil {
		file = absolute
	}
	target, _ := filepath.EvalSymlinks(file) // a file that is gone has no other path
	target = cmp.Or(target, file)
	// The first release named a shelf by the path as it was typed.
	st.places[name] = place{key: target, former: file, file: target}
}

// shelf returns the name under which a game with one set of options and one time limit
// has its saves, scores and records. The manual calls such a group of files a shelf.
func (st *Store) shelf(game *match.Game, limit time.Duration) string {
	name, choices := game.Info().Name, game.Choices()
	p := st.places[name]
	shelf := shelfName(name, p.key, limit, choices)
	if p.former != "" && p.former != p.key {
		shelf = st.takeOver(shelfName(name, p.former, limit, choices), shelf)
	}
	for _, former := range st.formerNames[name] {
		shelf = st.takeOver(shelfName(former, p.key, limit, choices), shelf)
	}
	return shelf
}

// takeOver merges a former shelf into another, once, and returns the one to use.
func (st *Store) takeOver(former, shelf string) string {
	if st.merged[former] == "" {
		st.merged[former] = shelf
		if st.merge(former, shelf) != nil { // play goes on where the games are, and the next run tries again
			st.merged[former] = former
		}
	}
	return st.merged[former]
}

func shelfName(game, place string, limit time.Duration, choices map[string]string) string {
	h := sha256.New()
	fmt.Fprintf(h, "%q %q %d", game, place, limit.Milliseconds())
	for _, option := range slices.Sorted(maps.Keys(choices)) {
		fmt.Fprintf(h, " %q=%q", option, choices[option])
	}
	readable := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return '_'
	}, game)
	return fmt.Sprintf("%.40s-%x", readable, h.Sum(nil)[:5])
}

// merge moves the saves and scores of one shelf to another. It removes nothing until
// all is copied and flushed. Records stay, since each score says where its own is.
func (st *Store) merge(from, to string) (err error) {
	var moved, copies []string
	defer func() {
		if err != nil {
			st.removeAll(copies)
		}
	}()
	for _, name := range slices.Backward(st.disk.List(savesFolder + from)) {
		if path.Ext(name) != saveExtension {
			continue
		}
		unlock, ok := st.disk.Lock(name)
		if !ok { // it is being played, and a later run moves it
			continue
		}
		defer unlock()
		target := savesFolder + to + "/" + path.Base(name)
		if _, missing := st.disk.Read(target); missing != nil { // or else a merge was killed half way
			if err := st.copy(name, target); err != nil {
				return err
			}
			copies = append(copies, target)
		}
		moved = append(moved, name)
	}
	switch scores, err := st.disk.Read(scoreFile(from)); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	default:
		if err := st.appendLine(scoreFile(to), []byte(strings.TrimSpace(textfile.Decode(scores)))); err != nil {
			return err
		}
		moved = append(moved, scoreFile(from))
	}
	if len(moved) == 0 {
		return nil
	}
	if err := st.disk.Sync(); err != nil {
		return err
	}
	st.removeAll(moved)
	return nil
}

func (st *Store) copy(from, to string) error {
	data, err := st.disk.Read(from)
	if err != nil {
		return err
	}
	return st.disk.Write(to, data)
}

func (st *Store) removeAll(names []string) {
	for _, name := range names {
		st.check(st.disk.Remove(name))
	}
}
