package ui

import (
	"slices"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/look"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// Config is what a [Stack] starts from.
type Config struct {
	Settings service.Settings
	Speaker  service.Speaker // nil for silence
	NoQuit   bool
}

// A Stack holds the screens, and is their [Host]. Apart from its Scheduler, it is for
// the renderer's goroutine alone.
type Stack struct {
	*Scheduler
	config  Config
	screens []*openScreen
	now     time.Time
	notices notices
	console console
	music   music

	keysDown  heldKeys
	touchOnly bool

	onTop     inputTarget // in the last scene
	screenID  int         // counts the changes of onTop
	pickGuard time.Time   // until when a pick is the second half of a double press
}

// An openScreen is a screen with its dialogs.
type openScreen struct {
	screen  Screen
	dialogs Dialogs
}

// An inputTarget is what takes the player's input: a screen, or a dialog over it.
type inputTarget struct {
	screen *openScreen
	dialog *Dialog
	page   int
}

// NewStack returns a stack onto which the first screen is yet to be pushed.
func NewStack(config Config) *Stack { return &Stack{Scheduler: newScheduler(), config: config} }

func (s *Stack) top() *openScreen { return s.screens[len(s.screens)-1] }

// Now implements [Host].
func (s *Stack) Now() time.Time { return s.now }

// Settings implements [Host].
func (s *Stack) Settings() service.Settings { return s.config.Settings }

// Dialogs implements [Host].
func (s *Stack) Dialogs() *Dialogs { return &s.top().dialogs }

// Push implements [Host].
func (s *Stack) Push(screen Screen) {
	s.screens = append(s.screens, &openScreen{screen: screen})
	s.notices.drop(Speech)
}

// Pop implements [Host].
func (s *Stack) Pop(result Command) {
	s.top().screen.Close()
	s.screens, s.console = s.screens[:len(s.screens)-1], console{}
	s.notices.drop(Speech)
	s.top().screen.Handle(result)
}

// Notify implements [Host].
func (s *Stack) Notify(kind NoticeKind, text string) { s.notices.add(kind, words.Printable(text)) }

// Fail implements [Host].
func (s *Stack) Fail(err error) {
	if err == nil {
		s.console.clearFault()
	} else {
		s.console.report(err, false)
	}
}

// Print adds a line to the panel that shows what a script prints.
func (s *Stack) Print(line string) { s.console.print(line) }

// A Reloader is a [Screen] whose rules can be changed while it runs.
type Reloader interface {
	// Reload goes on under other rules. After an error, nothing has changed.
	Reload(rules match.Rules) error
}

// Reload gives the rules that load returns to the screen that takes any, and goes back to it.
func (s *Stack) Reload(load func() (match.Rules, error)) {
	i := slices.IndexFunc(s.screens, func(f *openScreen) bool {
		_, ok := f.screen.(Reloader)
		return ok
	})
	if i < 0 {
		return
	}
	for len(s.screens) > i+1 {
		s.Pop(Back{})
	}
	s.console = console{}
	rules, err := load()
	if err == nil {
		err = s.top().screen.(Reloader).Reload(rules)
	}
	if err != nil {
		s.console.report(err, true)
	}
}

// tick tells the screen on top the time.
func (s *Stack) tick(now time.Time) {
	s.now = now
	s.top().screen.Tick()
}

// Close closes all screens, unless none was ever shown.
func (s *Stack) Close(now time.Time) {
	if s.scenes == 0 {
		return
	}
	s.playMusic(music{})
	s.tick(now)
	for _, f := range slices.Backward(s.screens) {
		f.screen.Close()
	}
}

// Scene returns what is on screen now.
func (s *Stack) Scene(now time.Time) scene.Scene {
	s.beginScene()
	s.tick(now)
	s.runJobs()
	s.repeatHeld()
	top := s.top()
	shown, onTop := top.screen.Scene(), inputTarget{screen: top}
	look.ClearLabels(&shown)
	if d := top.dialogs.Top(); d != nil {
		if shown.Dialog = d.show(s.present(d.buttons()), now, s.config.Settings.Pace > 0); shown.Dialog != nil {
			onTop.dialog, onTop.page = d, d.page
		}
		if d.Place == scene.WholeScreen && len(shown.Boards) > 0 { // a picture has nothing to point at
			shown.Boards[0].Marks, shown.Boards[0].Regions = nil, nil
		}
		shown.Animating = shown.Animating || shown.Dialog == nil || shown.Dialog.Reveal < 1
	}
	if onTop != s.onTop {
		s.onTop, s.screenID = onTop, s.screenID+1
	}
	shown.ScreenID, shown.Panel = s.screenID, s.console.panel()
	shown.Buttons = sceneButtons(s.present(top.screen.Buttons()), shown.Dialog != nil)
	if s.touchOnly {
		dropKeys(&shown, onTop.dialog)
	}
	if text, left := s.notices.show(now); left > 0 {
		shown.Notice = text
		s.WakeAfter(left)
	}
	if shown.Animating {
		s.WakeAfter(now.Truncate(FrameTime).Add(FrameTime).Sub(now)) // on a fixed beat, so that delays do not add up
	}
	s.playMusic(s.wantedMusic())
	s.endScene()
	return shown
}
