package render

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// An audience hears and reads what a view gives off.
type audience interface {
	sound(tones []Tone)
	notify(text string, now time.Time)
	fail(err error)
}

// A view shows one board: it is told of moves, and can then be drawn at any time.
type view struct {
	game     *match.Game
	field    match.Field
	wardrobe *wardrobe
	audience audience
	timeline timeline
	effects  effects
	score    int  // as far as the animation has come
	quiet    bool // a rival's board makes no sound
}

func newView(game *match.Game, s match.State, a audience, pace float64) *view {
	v := &view{game: game, wardrobe: newWardrobe(game.Rules(), a.fail), audience: a}
	v.field = cmp.Or(game.Info().Field, v.wardrobe.fieldFor(s.Board))
	v.timeline.pace, v.effects.off = pace, pace == 0
	v.show(s)
	return v
}

// show jumps to a position.
func (v *view) show(s match.State) {
	v.timeline.show(s)
	v.effects.live, v.score = nil, s.Score
}

// played queues the animation of a move that led to s. If the player dragged a
// line into place by hand, that part is not shown again.
func (v *view) played(m match.Move, events []match.Event, s match.State, byHand bool, now time.Time) {
	v.advance(now)
	steps := stage(v.timeline.rest, m, events)
	if byHand && m.Gesture == match.Drag && len(steps) > 0 && events[0].Type == match.Moved {
		steps[0].length, steps[0].cues[0].at = 0, 0
	}
	v.timeline.queue(steps, s, now)
}

// refused shows that a move is illegal.
func (v *view) refused(m match.Move, now time.Time) {
	v.advance(now)
	s := v.timeline.rest
	switch m.Gesture {
	case match.Swipe:
		v.effects.nudge(now, m.Dir)
		return
	case match.Swap:
		v.timeline.queue(stageRefusal(s, m.At, m.To), s, now)
	case match.Drag:
		v.timeline.queue(stageSnapBack(s, m), s, now)
	default:
		v.effects.nudge(now, grid.Down)
	}
	v.sound(refusalTune())
}

func (v *view) sound(tones []Tone) {
	if !v.quiet {
		v.audience.sound(tones)
	}
}

// format returns a score as the game shows it.
func (v *view) format(score int) string { return fmt.Sprintf("%0*d", v.game.Info().ScoreDigits, score) }

func (v *view) advance(now time.Time) { v.timeline.advance(now, v.perform) }

func (v *view) animating() bool { return v.timeline.busy() || len(v.effects.live) > 0 }

// perform starts the sounds and effects of a cue.
func (v *view) perform(c cue, now time.Time) {
	var cleared []grid.Point
	var tune []Tone
	points, merged, blasts := 0, 0, map[match.Aura]bool{}
	for _, e := range c.events {
		switch e.Type {
		case match.Cleared:
			cleared = append(cleared, e.Cells...)
		case match.Blasted:
			look := v.wardrobe.look(e.Tile)
			v.effects.blast(now, e, look)
			blasts[look.Aura] = true
		case match.Merged:
			merged = max(merged, e.Tile.Value, 1)
		case match.Scored:
			points += e.Points
		case match.Beeped:
			tune = beepTune(e.Hz)
		case match.Said:
			v.audience.notify(e.Text, now)
		case match.Won:
			v.effects.confetti(now)
			v.sound(winTune())
		case match.Ended:
			if !v.timeline.rest.Won {
				v.sound(overTune())
			}
		}
	}
	switch {
	case c.beeps:
	case len(cleared) > 0:
		tune = clearTune(c.wave)
	case merged > 0:
		tune = mergeTune(merged)
	case c.first:
		tune = stepTune()
	}
	for aura := range blasts {
		tune = append(tune, blastTune(aura)...)
	}
	if v.timeline.pace == 0 { // with no animation to space them, the waves would sound at once
		for i := range tune {
			tune[i].Delay += time.Duration(min(max(c.wave-1, 0), 12)) * 130 * time.Millisecond
		}
	}
	v.sound(tune)
	for _, p := range cleared {
		v.effects.shatter(now, p, v.wardrobe.look(c.before.At(p)).Color)
	}
	v.award(points, cleared, c.wave, now)
}

// award counts points, and floats them over the cleared cells that earned them.
func (v *view) award(points int, cleared []grid.Point, wave int, now time.Time) {
	if points == 0 {
		return
	}
	v.score += points
	text := fmt.Sprintf("%+d", points)
	if len(cleared) == 0 {
		v.effects.gain(now, text)
		return
	}
	at := middleOf(cleared)
	at.Y = max(at.Y, 1.1)
	if wave > 1 {
		at.Y = max(at.Y, 1.7)
		v.effects.float(now, Float{Text: fmt.Sprintf("Combo x%d", wave), At: at.add(Vec{Y: -0.65}), Size: 0.42, Color: rgb(0xFFD85A)})
	}
	v.effects.float(now, Float{Text: text, At: at, Size: min(0.5+0.04*float64(wave), 0.75), Color: rgb(0xFFFFFF)})
}

// middleOf returns the middle of the cell nearest the average of cells. The
// average itself may lie far from all of them.
func middleOf(cells []grid.Point) Vec {
	var sum Vec
	for _, p := range cells {
		sum = sum.add(Center(p))
	}
	mean, best := sum.scale(1/float64(len(cells))), Center(cells[0])
	remoteness := func(v Vec) float64 { d := v.sub(mean); return d.X*d.X + d.Y*d.Y }
	for _, p := range cells {
		if remoteness(Center(p)) < remoteness(best) {
			best = Center(p)
		}
	}
	return best
}

func (v *view) stats() []Stat {
	info := v.game.Info()
	stats := []Stat{{Label: "Score", Value: v.format(v.score)}}
	if info.Unscored {
		stats[0] = Stat{Label: "Moves", Value: strconv.Itoa(v.timeline.rest.Moves)}
	}
	if info.Levels > 1 {
		stats = append(stats, Stat{Label: "Level", Value: fmt.Sprintf("%d/%d", v.game.Level(), info.Levels)})
	}
	for _, own := range v.game.Stats(v.timeline.rest) {
		stat := Stat{Label: printable(own.Label), Value: printable(own.Value)}
		for _, tile := range own.Tiles {
			stat.Tiles = append(stat.Tiles, v.wardrobe.look(tile))
		}
		stats = append(stats, stat)
	}
	return stats
}

// board returns the board as it looks now.
func (v *view) board(now time.Time) Board {
	v.advance(now)
	s, actors := v.timeline.frame()
	if !v.timeline.busy() {
		v.score = s.Score
	}
	b := Board{Size: s.Board.Size(), Field: v.field, Stats: v.stats(), Sprites: make([]Sprite, 0, s.Board.Size().Area())}
	for p, tile := range s.Floor.All() {
		if tile.IsPiece() {
			b.Floor = append(b.Floor, Sprite{Look: v.wardrobe.floorLook(tile), At: Center(p), Scale: 1})
		}
	}
	for p, tile := range s.Board.All() {
		switch {
		case tile == match.Wall:
			b.Walls = append(b.Walls, p)
		case tile != match.Empty:
			b.Sprites = append(b.Sprites, Sprite{Look: v.wardrobe.look(tile), At: Center(p), Scale: 1})
		}
	}
	for _, a := range actors {
		if sprite := a.sprite(v.timeline.at, v.timeline.steps[0].length); sprite.Scale > 0 {
			sprite.Look = v.wardrobe.look(a.tile)
			b.Sprites = append(b.Sprites, sprite)
		}
	}
	v.effects.draw(&b, now)
	return b
}
