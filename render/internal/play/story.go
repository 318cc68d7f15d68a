package play

import (
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
)

// A story is the text around a game that waits for a key: its title screen, a level's
// opening, what the rules tell, and their questions. None of it but an answer is a move.
type story struct {
	title    string        // the game's intro, as last shown
	opening  []string      // the level's intro and what its setup told, as last shown
	unheard  []match.Event // what setup said and sounded, until the dialogs before play are closed
	question question      // the one that the dialogs show
}

// A question is one that the rules have put to a person. The zero value is none.
type question struct {
	person *person
	text   string
	moves  int // played so far, since the same question may come twice in a row
}

// choose answers the open question.
type choose string

// showEnding opens the game's outro.
type showEnding struct{}

// openStory opens what comes before a game's first move. After a reload, only what has changed is shown again.
func (s *Screen) openStory(afterReload bool) {
	session, info := s.session(), s.player().seat.info()
	var opening []string
	s.story.unheard = nil
	if !session.State().Begun() {
		s.player().seat.warnIfUndecided(session.OpeningEvents())
		opening = append([]string{session.Game().LevelInfo().Intro}, toldIn(session.OpeningEvents())...)
		if !afterReload || !slices.Equal(opening, s.story.opening) {
			s.story.unheard = session.OpeningEvents()
			s.tell(opening[1:])
			if intro := opening[0]; intro != "" {
				s.host.Dialogs().Open(storyDialog(s.levelName(), intro))
			}
		}
		s.story.opening = opening
	}
	if info.Intro != s.story.title && info.Intro != "" && !s.options.Trial {
		s.host.Dialogs().Open(s.titleDialog())
	}
	s.story.title = info.Intro
}

func toldIn(events []match.Event) (texts []string) {
	for _, e := range events {
		if e.Type == match.Told {
			texts = append(texts, e.Text)
		}
	}
	return texts
}

// tell opens a dialog for each text, with the first on top.
func (s *Screen) tell(texts []string) {
	for _, text := range slices.Backward(texts) {
		d := storyDialog("", text)
		d.Delay, d.Waits = ui.ReactionTime, s.mode.moving
		s.host.Dialogs().Open(d)
	}
}

// showTold shows what the last moves told. Where play cannot wait for a reader, it passes by as notices.
func (s *Screen) showTold() {
	if d := s.host.Dialogs().Top(); s.story.unheard != nil && (d == nil || d.Fixed) {
		s.player().seat.View.PlayWithoutMove(s.story.unheard, s.host.Now())
		s.story.unheard = nil
	}
	for _, p := range s.mode.people() {
		if s.mode.waitsForReader() {
			s.tell(p.seat.takeTold())
		} else {
			p.seat.SayTold()
		}
	}
}

func storyDialog(title, text string) *ui.Dialog {
	return &ui.Dialog{
		Place: scene.BesideBoards, Title: title, Text: words.Paragraphs(text), AnyKey: true,
		Buttons: []ui.Button{{Label: "Go on", Key: "Enter", Command: ui.Close{}}},
	}
}

func (s *Screen) titleDialog() *ui.Dialog {
	info, start := s.player().seat.info(), "Play"
	if s.session().State().Begun() || s.hasWonBefore() {
		start = "Continue"
	}
	return &ui.Dialog{
		Place: scene.WholeScreen, Title: words.Printable(info.Title), Text: append(words.Paragraphs(info.Intro), byline(info)...), AnyPress: true,
		Buttons: []ui.Button{{Label: start, Key: "Enter", Command: ui.Close{}}, s.levelsButton(), s.gamesButton(), s.button("Quit", input.Quit)},
	}
}

// byline returns a paragraph that names a game's author, if it has one.
func byline(info match.Info) []string {
	if info.Author == "" {
		return nil
	}
	return []string{"By " + words.Printable(info.Author)}
}

// hasWonBefore reports whether the player has come to this level by winning, and not by naming it.
func (s *Screen) hasWonBefore() bool {
	game := s.session().Game()
	return ProgressIn(s.services.Keeper, game, s.session().Terms().Limit).Result(game.Level() - 1).Won
}

func (s *Screen) endingDialog() *ui.Dialog {
	level := min(s.session().Game().Level(), 1)
	return &ui.Dialog{
		Place: scene.WholeScreen, Mood: scene.Triumph, Title: "The end", Text: words.Paragraphs(s.player().seat.info().Outro),
		Buttons: []ui.Button{{Label: "Play again", Key: "Enter", Command: openLevel(level)}, s.levelsButton(), s.gamesButton(), s.button("Quit", input.Quit)},
	}
}

// openQuestion returns the question that a person must answer now, if any.
func (s *Screen) openQuestion() question {
	if s.mode.over() || s.mode.playsItself() {
		return question{}
	}
	for _, p := range s.mode.people() {
		if text, choices := p.seat.Session.State().Question(); len(choices) > 0 && !p.seat.over() && p.mayMove() {
			return question{p, text, p.seat.Session.State().Moves}
		}
	}
	return question{}
}

func (s *Screen) questionDialog(q question) *ui.Dialog {
	d := &ui.Dialog{
		Place: scene.BesideBoards, Title: q.person.seat.name, Text: words.Paragraphs(q.text),
		Fixed: true, Delay: ui.ReactionTime, Waits: s.mode.moving,
		Passes: ui.Only(input.Undo, input.Redo, input.Restart, input.NewGame, input.Levels, input.Games, input.Pause, input.Autoplay),
	}
	_, choices := q.person.seat.Session.State().Question()
	for i, name := range choices {
		d.Buttons = append(d.Buttons, ui.Button{Label: words.Printable(name), Key: ui.Keys(s.host).Name(keyboard.GameButton(i)), Command: choose(name)})
	}
	d.Buttons = append(d.Buttons, s.button("Menu", input.Pause)) // the dialog shuts off the screen's own buttons
	return d
}
