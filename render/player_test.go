package render_test

import (
	"slices"
	"strings"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
)

type failer interface {
	Helper()
	Fatalf(string, ...any)
}

// A player sends input to a controller by a clock of its own, and notes the tones that are played.
type player struct {
	*render.Controller
	t       failer
	session *match.Session
	now     time.Time
	heard   []render.Tone
}

func startWith(t failer, cfg render.Config) *player {
	p := &player{t: t, session: cfg.Session, now: time.Unix(1e9, 0)}
	cfg.Speaker = p
	p.Controller = render.NewController(cfg)
	p.Scene(p.now)
	return p
}

// startTimed is startWith for a timed game, whose clock it starts.
func startTimed(t failer, cfg render.Config) *player {
	p := startWith(t, cfg)
	p.press("enter")
	return p
}

// startGame starts a game from seed 1, or without refills on a board of rows between slashes.
func startGame(t failer, rules match.Rules, options map[string]string, rows string) *player {
	t.Helper()
	game, err := match.NewGame(rules, options)
	check(t, err)
	s, err := game.Start(1)
	check(t, err)
	if rows != "" {
		board, err := match.ParseBoard(strings.Split(rows, "/")...)
		check(t, err)
		s.NoRefill = true
		s, err = game.StartAt(s, board)
		check(t, err)
	}
	return startWith(t, render.Config{Session: match.NewSessionAt(game, s)})
}

// new2048 returns a game of 2048 from seed 1.
func new2048(t failer, options map[string]string, limit time.Duration) *match.Session {
	t.Helper()
	game, err := match.NewGame(twenty48.Rules{}, options)
	check(t, err)
	session, err := match.NewSession(game, match.Terms{Seed: 1, Limit: limit})
	check(t, err)
	return session
}

// A fakeKeeper is a Keeper that notes what it is told.
type fakeKeeper struct {
	best    int
	kept    []*match.Session
	scores  []int
	resumes []bool
}

func (l *fakeKeeper) Keep(s *match.Session)                 { l.kept = append(l.kept, s) }
func (l *fakeKeeper) Score(s *match.Session)                { l.scores = append(l.scores, s.State().Score) }
func (l *fakeKeeper) Release(_ *match.Session, resume bool) { l.resumes = append(l.resumes, resume) }
func (l *fakeKeeper) Best(*match.Game, time.Duration) int   { return l.best }

func check(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func (p *player) Play(tones ...render.Tone) { p.heard = append(p.heard, tones...) }

// press sends keys, separated by spaces, all at once.
func (p *player) press(keys string) {
	for key := range strings.FieldsSeq(keys) {
		p.Handle(render.Key(key), p.now)
	}
}

// drag presses at the first place, in cells, moves through the others and lets go.
func (p *player) drag(places ...render.Vec) {
	send := func(phase render.PointerPhase, at render.Vec) {
		p.Handle(render.Pointer{Phase: phase, Cell: at, Pixel: render.Vec{X: 100 * at.X, Y: 100 * at.Y}}, p.now)
	}
	send(render.Press, places[0])
	for _, at := range places[1:] {
		send(render.Drag, at)
	}
	send(render.Release, places[len(places)-1])
}

func mid(x, y int) render.Vec { return render.Center(grid.Pt(x, y)) }

// wait lets time pass, and returns the scene then.
func (p *player) wait(d time.Duration) render.Scene {
	p.now = p.now.Add(d)
	return p.Scene(p.now)
}

// settle watches until nothing moves.
func (p *player) settle() render.Scene {
	p.t.Helper()
	for range 10000 {
		if scene := p.wait(time.Second / 60); !scene.Animating {
			return scene
		}
	}
	p.t.Fatalf("the animation never ends")
	panic("unreachable")
}

func (p *player) board() string { return strings.Join(match.FormatBoard(p.session.State().Board), "/") }

func (p *player) wantBoard(want string) {
	p.t.Helper()
	if got := p.board(); got != want {
		p.t.Fatalf("board = %s, want %s", got, want)
	}
}

func (p *player) wantDialog(want string) {
	p.t.Helper()
	got := ""
	if d := p.settle().Dialog; d != nil {
		got = d.Title
	}
	if got != want {
		p.t.Fatalf("dialog = %q, want %q", got, want)
	}
}

// button returns the button with a label: the dialog's if it has one, or else the scene's.
func (p *player) button(label string) render.Button {
	p.t.Helper()
	scene := p.settle()
	buttons := scene.Buttons
	if scene.Dialog != nil {
		buttons = slices.Concat(scene.Dialog.Buttons, buttons)
	}
	i := slices.IndexFunc(buttons, func(b render.Button) bool { return b.Label == label })
	if i < 0 {
		p.t.Fatalf("no %s among %v", label, buttons)
	}
	return buttons[i]
}

func (p *player) click(label string) {
	p.t.Helper()
	action := p.button(label).Action
	p.Handle(action, p.now)
}

// wantStat checks a stat of the first board as it is now.
func (p *player) wantStat(label, want string) {
	p.t.Helper()
	stats := p.wait(0).Boards[0].Stats
	if !slices.ContainsFunc(stats, func(s render.Stat) bool { return s.Label == label && s.Value == want }) {
		p.t.Fatalf("stats = %v, want %s %s", stats, label, want)
	}
}
