package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/service"
)

// A Request says which game a player wants.
type Request struct {
	Game     *match.Game
	Terms    match.Terms // of a new game; a resumed one shares only their Limit
	AnyLevel bool        // go on from wherever the player was
	New      bool        // give up an unfinished game
	SameDay  bool        // resume only a game of the day in Terms
}

func (req Request) allowsDay(terms match.Terms) bool {
	return !req.SameDay || terms.Daily == req.Terms.Daily
}

// Begin resumes the latest unfinished or [Store.HoldUnsent] game that fits a request, or else starts one. A
// game is given up only once its successor is kept, so a failed start loses nothing.
func (st *Store) Begin(req Request) (*match.Session, error) {
	st.worker.wait()
	saved := st.unfinished(&req)
	if saved != nil && !req.New {
		if !st.isStale(saved, req.Game) {
			return saved, nil
		}
		req.Terms = saved.Terms()
	}
	if req.AnyLevel {
		req.Game = st.levelReached(req.Game, req.Terms.Limit)
	}
	s, err := st.start(req)
	switch {
	case saved == nil:
	case err != nil:
		st.leave(saved)
	default:
		st.replaces[s] = saved
	}
	return s, err
}

func (st *Store) start(req Request) (*match.Session, error) {
	game, err := st.Carrying(req.Game, req.Terms.Limit)
	if err != nil {
		return nil, err
	}
	return match.NewSession(game, req.Terms)
}

// unfinished returns the latest saved game that fits a request, if any, and narrows the request to its level.
func (st *Store) unfinished(req *Request) (found *match.Session) {
	for _, name := range st.listSaves(st.saveFolder(req.Game, req.Terms.Limit)) {
		st.worker.wait()
		s := st.resume(name, *req)
		switch {
		case s == nil:
			continue
		case st.isUnsent(s) && !req.New:
			if found != nil { // which is blank
				st.discard(found)
			}
			st.scoreOnce(s)
			return s
		case s.State().Over && !endedByChange(s): // it was killed between its last move and its score
			st.scoreAndDiscard(s)
			continue
		case req.AnyLevel && isBlank(s) && s.Game().Level() < st.levelReached(req.Game, req.Terms.Limit).Level():
			st.discard(s) // a look at an earlier level sets nobody back
			continue
		case isBlank(s) && opponentIn(s.Terms()) != opponentIn(req.Terms):
			st.discard(s) // only a game that has begun holds the player to its opponent
			continue
		case found == nil:
			found, req.AnyLevel = s, false
			if game, ok := atLevel(req.Game, s.Game().Level()); ok {
				req.Game = game
			}
		case isBlank(s):
			st.discard(s)
		default: // a second window that was only opened and closed must not hide a game
			st.discard(found)
			found = s
		}
		if !isBlank(found) {
			break
		}
	}
	return found
}

var _ service.SaveFinder = (*Store)(nil)

// UnderWay implements [service.SaveFinder].
// It runs no rules, and leaves a damaged save for [Store.Begin] to report.
func (st *Store) UnderWay(game *match.Game, limit time.Duration) bool {
	st.worker.wait()
	return slices.ContainsFunc(st.listSaves(st.saveFolder(game, limit)), func(name string) bool {
		data, err := st.disk.Read(name)
		if err != nil {
			return false
		}
		text := textfile.Decode(data)
		save, err := match.ParseSave(text[:strings.LastIndexByte(text, '\n')+1]) // the last line may be torn
		return err == nil && save.HasMoves()
	})
}

// listSaves returns the names of the saves in a folder, the latest first.
func (st *Store) listSaves(folder string) []string {
	names := st.disk.List(folder)
	for _, f := range st.waiting {
		if path.Dir(f.name) == folder {
			names = slices.Insert(slices.DeleteFunc(names, func(name string) bool { return name == f.name }), 0, f.name)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return path.Ext(name) != saveExtension })
}

func isBlank(s *match.Session) bool {
	_, undone := s.Upcoming()
	return !s.State().Begun() && !undone && !s.CanUndo() && !isAltered(s)
}

var (
	errOtherLevel = errors.New("the save is of another level, day or opponent")
	errUnfit      = errors.New("does not fit the changed rules")
	errEnded      = errors.New("the changed rules end its game, which goes on if the change is taken back")
)

// resume returns the session of a save, or nil if that is in use, unfit or unreadable.
// The worker must have no job.
func (st *Store) resume(name string, req Request) *match.Session {
	f := st.claim(name)
	if f == nil {
		return nil
	}
	data, err := f.read()
	var s *match.Session
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		st.warnf("A save cannot be read: %v", err)
	default:
		if s, err = f.open(data, req); err == nil {
			st.saves[s] = f
			return s
		}
		f.refuse(data, err)
	}
	if len(f.pending) > 0 {
		st.waiting = append(st.waiting, f)
	} else {
		f.close()
	}
	return nil
}

// claim returns a save for this process to play, or nil if it is in use.
func (st *Store) claim(name string) *saveFile {
	if i := slices.IndexFunc(st.waiting, func(f *saveFile) bool { return f.name == name }); i >= 0 {
		f := st.waiting[i]
		st.waiting = slices.Delete(st.waiting, i, i+1)
		return f
	}
	if unlock, ok := st.disk.Lock(name); ok {
		return &saveFile{st: st, name: name, unlock: unlock, begun: true}
	}
	return nil
}

// refuse tells the player why a save cannot be resumed, and sets it aside if it is damaged.
func (f *saveFile) refuse(data []byte, err error) {
	st, place := f.st, f.st.disk.Path(f.name)
	switch {
	case errors.Is(err, errOtherLevel):
	case errors.Is(err, match.ErrTimeout):
		st.warnf("The machine is too busy to resume your game. It is safe: try again later (%s)", place)
	case errors.Is(err, match.ErrNewerFormat), errors.Is(err, errUnfit), errors.Is(err, errEnded):
		st.warnf("A save was left alone: %v (%s)", err, place)
	default:
		if aside, failed := f.copyAside(data); failed == nil && st.disk.Remove(f.name) == nil {
			f.pending = nil
			st.warnf("A damaged save was set aside: %v (%s)", err, aside)
		} else {
			st.warnf("A damaged save was left alone: %v (%s)", err, place)
		}
	}
}

// copyAside keeps a damaged save's bytes under a name that no other bytes get, and returns its path.
func (f *saveFile) copyAside(data []byte) (string, error) {
	sum := sha256.Sum256(data)
	name := fmt.Sprintf("%s.%x.damaged", f.name, sum[:4])
	return f.st.disk.Path(name), f.st.disk.Write(name, data)
}

// closingLine matches the whole of a line that a save ends with after quitting.
var closingLine = regexp.MustCompile(`^(time \d+\.\d{3}|position .*"rand":"[^"]*"\})$`)

// open returns the session that the file's bytes hold, which saves to the file from then on.
func (f *saveFile) open(data []byte, req Request) (*match.Session, error) {
	text := textfile.Decode(data)
	// A power cut may have torn the last line, and part of a move can read as another
	// move. But where only an editor has dropped the line's end, it is plain to see.
	if closingLine.MatchString(text[strings.LastIndexByte(text, '\n')+1:]) {
		text += "\n"
	}
	whole := text[:strings.LastIndexByte(text, '\n')+1]
	save, err := match.ParseSave(whole)
	if err != nil {
		return nil, err
	}
	if !req.allowsDay(save.Header.Terms) || !req.allowsOpponent(save.Header.Terms) {
		return nil, errOtherLevel
	}
	var s *match.Session
	sameRules := req.Game.Info().Revision == save.Header.Revision
	if !sameRules {
		s, err = carryOver(save, req)
	} else if game, ok := req.at(save.Header.Level); ok {
		s, err = save.Resume(game, f)
	} else {
		err = errOtherLevel
	}
	switch {
	case err != nil:
		return nil, err
	case endedByChange(s) && !req.New:
		return nil, errEnded
	}
	if strings.TrimSpace(text[len(whole):]) != "" {
		_, err := f.copyAside(data)
		f.st.check(err)
		f.st.warnf("The save was cut off, so the game resumes from its last whole move")
	}
	switch {
	case !sameRules && !req.New && !s.State().Over:
		if isAltered(s) {
			f.st.warnf("The rules have changed: this game is unranked. New Game starts afresh")
		}
		f.begun, f.pending = false, nil
		s.SaveTo(f)
	case whole != string(data): // it cannot simply be added to, so the next write makes the file anew
		f.begun, f.pending = false, []byte(whole)
	}
	return s, nil
}

// at returns the requested game at the level of a save, if the request allows that level.
func (req Request) at(level int) (*match.Game, bool) {
	game, ok := atLevel(req.Game, level)
	return game, ok && (req.AnyLevel || game.Level() == req.Game.Level())
}
