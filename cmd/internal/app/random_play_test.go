package app_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/render"
)

// Each game ends within a few moves. An edit puts another number in place of %d, which
// makes some moves illegal or ends the game at another time.
var sources = map[string]string{
	"endless": `game("Endless", size=(3, 1))
def on_swipe(g, d):
    g.need(d != UP or %[1]d > 4)
    g.score += 1
    if g.moves == 3: g.win(keep_playing=True)
    if g.moves >= %[1]d: g.lose()
`,
	"levels": `game("Levels", levels=["1..", ".1.", "..1"])
def on_tap(g, p):
    g[p] = 1
    if g.moves >= %d: g.lose()
    elif not g.cells(EMPTY): g.win()
`,
	"story": `game("Story", intro="Once", outro="Ever after", vars={"gold": 0}, keep=["gold"],
     levels=[level("1.", intro="Here"), level(".1", outro="There")])
def setup(g): g.tell("Listen")
def on_swipe(g, d):
    g.score += 1
    g.tell("A door")
    if g.moves >= %d: g.lose()
    elif d != UP: g.ask("Well?", ["Buy", "Dig", "Leave"])
def on_choice(g, name):
    g.need(name != "Buy" or g.v.gold > 0, "No gold")
    g.v.gold += {"Buy": -1, "Dig": 1, "Leave": 0}[name]
    if name == "Leave": g.win()
`,
	"sides": `game("Sides", size=(3, 1), players=["Red", "Blue"])
def on_tap(g, p):
    g.score += 1
    if g.moves >= %d: g.win()
`,
	"falling": `game("Falling", size=(3, 3), tick=0.5, vars={"ticks": 0})
def on_swipe(g, d): g.score += 1
def on_tick(g):
    g.v.ticks += 1
    if g.v.ticks >= %d: g.lose()
`,
}

func TestRandomInputLosesNoGameAndLeavesAWayOn(t *testing.T) {
	seeds := uint64(8)
	if testing.Short() {
		seeds = 3
	}
	for name := range sources {
		for seed := range seeds {
			t.Run(fmt.Sprint(name, seed), func(t *testing.T) {
				m := &monkey{t: t, name: name, dir: t.TempDir(), rand: rand.New(rand.NewPCG(seed, 0)), now: time.Unix(1e9, 0), edit: 6, last: map[gameID]int{}}
				if seed%3 == 2 && name != "sides" {
					m.limit = 5 * time.Second
				}
				if seed%4 == 3 && name != "sides" {
					m.rival = new(render.Rival)
				}
				for range 3 {
					m.run(150)
					m.checkFiles()
				}
			})
		}
	}
}

// A monkey runs the program again and again on one folder, with random input.
type monkey struct {
	*store.Store // of this run
	t            *testing.T
	name, dir    string
	limit        time.Duration
	rival        *render.Rival // a friend, or nil
	rand         *rand.Rand
	now          time.Time
	edit         int
	controller   *render.Controller
	log          []string
	last         map[gameID]int // the moves of each game when it was last on screen
}

// A gameID stays the same through undo, restarts, reloads and runs.
type gameID struct {
	seed  uint64
	began int64
	level int
}

func idOf(r match.Record) gameID { return gameID{r.Seed, r.Began.Unix(), r.Level} }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func oneOf[T any](r *rand.Rand, items ...T) T { return items[r.IntN(len(items))] }

func (m *monkey) note(format string, args ...any) {
	m.log = append(m.log, fmt.Sprintf(format, args...))
}

func (m *monkey) fatalf(format string, args ...any) {
	m.t.Helper()
	m.t.Fatalf("%s, after: %s", fmt.Sprintf(format, args...), strings.Join(m.log, "; "))
}

// Release notes how far a game has come, and hands it to the store.
func (m *monkey) Release(s *match.Session, resume bool) {
	m.last[idOf(s.Record())] = s.State().Moves
	if _, played, altered := s.Original(); altered {
		m.last[idOf(s.Record())] = played.Moves
	}
	m.note("(release %v at %d, %t)", idOf(s.Record()), s.State().Moves, resume)
	m.Store.Release(s, resume)
}

func (m *monkey) rules() (match.Rules, error) {
	return script.Load(m.name+".star", fmt.Sprintf(sources[m.name], m.edit), nil)
}

func (m *monkey) game() *match.Game { return must(match.NewGame(must(m.rules()), nil)) }

func (m *monkey) begin(anew bool) (*match.Session, error) {
	terms := match.Terms{Seed: m.rand.Uint64(), Limit: m.limit, Began: m.now}
	if m.rival != nil {
		return match.NewSession(m.game(), terms)
	}
	return m.Begin(store.Request{Game: m.game(), Terms: terms, AnyLevel: true, New: anew})
}

// unsynced spares the test the wait for a real disk.
type unsynced struct{ store.Disk }

func (unsynced) Sync() error { return nil }

func (m *monkey) run(steps int) {
	m.Store = store.Open(unsynced{store.Folder(m.dir)}, func(warning string) {
		if strings.Contains(warning, "damaged") || strings.Contains(warning, "Cannot save") {
			m.t.Error(warning)
		}
	})
	anew := m.rand.IntN(4) == 0
	m.note("run, anew %t", anew)
	m.controller = render.NewController(render.Config{
		Session: must(m.begin(anew)), Rival: m.rival, Keeper: m, Daily: true, NoQuit: true,
		Offers: func() []render.Offer {
			return []render.Offer{{Title: m.name, Game: m.game(), Limit: m.limit, Open: func() (*match.Session, error) { return m.begin(false) }}}
		},
	})
	for range steps {
		m.step(m.wait(oneOf(m.rand, 0, 0, 20*time.Millisecond, 400*time.Millisecond)))
	}
	m.controller.Close(m.now)
	m.Close()
	m.now = m.now.Add(time.Minute)
}

func (m *monkey) wait(d time.Duration) render.Scene {
	m.now = m.now.Add(d)
	return m.controller.Scene(m.now)
}

func (m *monkey) send(in render.Input) {
	m.note("%v", in)
	m.controller.Handle(in, m.now)
}

func (m *monkey) step(scene render.Scene) {
	switch roll := m.rand.IntN(100); {
	case roll < 35:
		m.send(oneOf[render.Key](m.rand, "left", "right", "up", "down", "space", "enter"))
	case roll < 55:
		m.send(oneOf[render.Key](m.rand, "n", "y", "u", "r", "g", "v", "?", "esc", "1", "2", "3"))
	case roll < 75:
		if actions := clickable(scene); len(actions) > 0 {
			m.send(oneOf(m.rand, actions...))
		}
	case roll < 90:
		at := render.Vec{X: float64(m.rand.IntN(3)) + 0.5, Y: 0.5}
		m.send(render.Pointer{Phase: render.Press, Cell: at})
		m.send(render.Pointer{Phase: render.Release, Cell: at, Pixel: render.Vec{X: oneOf(m.rand, 0., 100)}})
	case roll < 94:
		m.edit = oneOf(m.rand, 2, 4, 6, 6)
		m.note("edit %d", m.edit)
		m.controller.Reload(m.rules)
	case roll < 97:
		m.leaveDialogs("pointer", func(s render.Scene) render.Input { return oneOf(m.rand, clickable(s)...) })
	default:
		m.leaveDialogs("keys", func(render.Scene) render.Input {
			return oneOf[render.Key](m.rand, "enter", "enter", "left", "left", "right")
		})
	}
}

// clickable returns the actions of all that can be clicked in a scene.
func clickable(s render.Scene) (actions []render.Action) {
	buttons := s.Buttons
	if s.Dialog != nil {
		buttons = slices.Concat(s.Dialog.Buttons, buttons)
	}
	for _, b := range buttons {
		if !b.Disabled {
			actions = append(actions, b.Action)
		}
	}
	if s.Menu != nil && s.Dialog == nil {
		for _, item := range s.Menu.Items {
			actions = append(actions, item.Action)
		}
	}
	return actions
}

// leaveDialogs checks that one kind of input alone leads back to a board that can be played.
func (m *monkey) leaveDialogs(kind string, next func(render.Scene) render.Input) {
	for range 100 {
		scene := m.wait(0)
		for scene.Dialog == nil && scene.Animating && !scene.RealTime {
			scene = m.wait(time.Second / 4)
		}
		if scene.Dialog == nil && scene.Menu == nil {
			return
		}
		if scene = m.wait(time.Second); len(clickable(scene)) == 0 {
			m.fatalf("nothing can be clicked in %+v", scene.Dialog)
		}
		m.send(next(scene))
	}
	m.fatalf("there is no way on by %s from %+v", kind, m.wait(0).Dialog)
}

// checkFiles checks that each game with moves has either one save, or a score for where it stopped.
func (m *monkey) checkFiles() {
	saves, scored, givenUp := map[gameID]int{}, map[gameID][]int{}, map[gameID]int{}
	for _, name := range must(filepath.Glob(filepath.Join(m.dir, "saves", "*", "*.save"))) {
		saves[idOf(must(match.ParseSave(string(must(os.ReadFile(name))))).Header)]++
	}
	for _, table := range m.Tables() {
		for _, score := range table.Scores {
			id := idOf(must(match.ParseRecord(string(must(os.ReadFile(score.Record))))))
			if scored[id] = append(scored[id], score.Moves); score.GivenUp {
				givenUp[id]++
			}
		}
	}
	for id, moves := range m.last {
		if moves > 0 && saves[id] == 0 && !slices.Contains(scored[id], moves) {
			m.fatalf("game %v is lost after %d moves; its scores have %v", id, moves, scored[id])
		}
		if m.rival == nil && saves[id]+givenUp[id] > 1 { // a friend's game has the same ID
			m.fatalf("game %v has %d saves, and was given up %d times", id, saves[id], givenUp[id])
		}
	}
}
