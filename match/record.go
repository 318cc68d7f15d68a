package match

import (
	"fmt"
	"slices"
	"time"
)

// MaxRecordSize is the most bytes in a record's text.
const MaxRecordSize = 64 << 20

// A Record is all that it takes to play a game again. [Record.String] and
// [ParseRecord] turn it into text and back.
type Record struct {
	Game     string
	Revision string
	Script   string            // the rules themselves, if they are a script
	Options  map[string]string // all of them, so that a new default changes nothing
	Level    int
	Terms
	Clock   time.Duration // the playing time at its end
	Assists []Assist
	// Changed is set if a change of rules altered its course. Such a game is unranked.
	Changed bool
	Start   *State // if it is not the seed's opening
	// Moves is nil in a record from [ParsePackedRecord] or [Session.PackedRecord], which keeps
	// them elsewhere. [Record.Len] and [Record.Move] read either kind. Setting Moves replaces them.
	Moves []TimedMove

	packed moveList // the moves, unless Moves has them
	carry  *carry   // or nil
}

// Len returns the number of the record's moves, packed or not.
func (r Record) Len() int {
	if r.Moves != nil {
		return len(r.Moves)
	}
	return r.packed.len
}

// Move returns move i of the record, packed or not, counting from 0.
func (r Record) Move(i int) TimedMove {
	if r.Moves != nil {
		return r.Moves[i]
	}
	return r.packed.at(i)
}

// moves returns a list that must not be written to.
func (r Record) moves() moveList {
	if r.Moves != nil {
		return listOf(r.Moves)
	}
	return r.packed
}

func (r Record) unpacked() Record {
	r.Moves, r.packed = r.packed.slice(), moveList{}
	return r
}

// Record returns the record of the moves that stand.
func (s *Session) Record() Record {
	r := s.Header()
	r.Moves = s.history.first(s.played).slice()
	return r
}

// PackedRecord is [Session.Record] in a tenth of the memory; see [ParsePackedRecord].
func (s *Session) PackedRecord() Record {
	r := s.Header()
	r.packed = s.history.first(s.played).clone()
	return r
}

// Header returns the record without its moves, which in a long game take time to copy.
func (s *Session) Header() Record {
	info := s.game.info
	r := Record{
		Game: info.Name, Revision: info.Revision, Script: info.Script, Options: map[string]string{}, Level: s.game.level,
		Terms: s.terms, Clock: s.clock.Truncate(time.Millisecond), Assists: slices.Clone(s.assists), Changed: s.changed,
		Start: s.setStart(), carry: s.game.carry,
	}
	for name := range s.game.options {
		r.Options[name] = s.game.options.Text(name)
	}
	return r
}

// NewGame returns the record's game, given its rules. It starts with the carried
// values that the record states, which [Record.Replay] checks.
func (r Record) NewGame(rules Rules) (*Game, error) {
	game, err := NewGame(rules, r.Options)
	if err != nil {
		return nil, err
	}
	if game, err = game.AtLevel(r.Level); err != nil {
		return nil, err
	}
	return game.carryingAsStated(r)
}

// Open returns a session at the record's start with its clock stopped, in which
// [Session.Redo] plays the record's moves and [Session.Undo] steps back.
func (r Record) Open(rules Rules) (*Session, error) {
	s, err := r.open(rules)
	if err == nil {
		s.viewing = true
	}
	return s, err
}

// open returns a session at the record's start, with its moves still to be played.
func (r Record) open(rules Rules) (*Session, error) {
	// A script's revision is its text's hash, and an editor may have tidied the text.
	if info := rules.Info(); r.Script == "" && info.Revision != r.Revision {
		return nil, fmt.Errorf("the record is of revision %s of %s, and this is revision %s", quote(r.Revision), info.Name, quote(info.Revision))
	}
	game, err := r.NewGame(rules)
	if err != nil {
		return nil, err
	}
	s, err := r.begin(game)
	if err != nil {
		return nil, err
	}
	s.history, s.sharesHistory, s.assists = r.moves(), true, slices.Clone(r.Assists)
	return s, nil
}

// begin returns a session of game at the record's start, without its moves.
func (r Record) begin(game *Game) (s *Session, err error) {
	if r.Start != nil {
		start, err := game.admit(*r.Start)
		if err != nil {
			return nil, fmt.Errorf("the record's start: %w", err)
		}
		s = NewSessionAt(game, start)
	} else if s, err = NewSession(game, r.Terms); err != nil {
		return nil, err
	}
	s.terms, s.changed = r.Terms, r.Changed || game.unproved()
	return s, nil
}
