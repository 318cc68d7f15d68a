package referee

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

// ErrDatabase is matched by the error for a record that cannot be judged while the database is away.
var ErrDatabase = errors.New("cannot look up the record's script")

// ErrWithdrawn is matched by the error for a record of a game that was served once, and may be again.
var ErrWithdrawn = errors.New("is not on this server just now")

// released names the game of each bundled text that a release has built in. Such a game
// keeps its rules for good, so the text itself is not needed to compare results.
var released = map[string]string{
	"90868fdb2594cde968cd8123572f81b1e3c5be1300601e37c31909af4a04e216": "crates",
	"c73b5bf6f9818f632f0e8077c2339dbbd2637fc9f43d2bc0a5815d4d3e6aa5cf": "discs",
	"71d8135f516983ba8d5880221de962209fc646debd51adc99a019cc091b0ef4e": "fibonacci",
	"807eee0774d4c6b35a008dbe1a96d2a15bc22f99c2686ae14a390241807eac35": "flood",
	"e600fd36cf637af9a9ff0a5820844f7c8b100b88e13891900f22ea68e8956f98": "gravity",
	"85ff5c6c2a074d6c331e8ee69fe5ca62be92814ef01b45d4c17f903efd3609f8": "grove",
	"962f3d88795f4efd4f68069dfc2a4ff07127502923c4779a488b78c368f5bb39": "jelly",
	"bf05f58464e5e11319b01e5c74076a8a2d4d8001d22ce3c2123311eae449f6b0": "lights",
	"c7e0c4f455d0d7aa527aee894718b8c5f71ce882cd6285aa4e86e6caa4f4b152": "loom",
	"2a4fbbb56203f34c2e36fd1440be3d1c14a61bc9e1587fb645eb0debb234bb9b": "mines",
	"483cdcb6d0a781152de1a5e3910f9c60bb4607308f81120fd4c3344961be4168": "nudge",
	"155d011cf7979dc61432c31e39941637c23966661d4369434b420645431a6390": "pegs",
	"5284965a1996a57b661ba1cc293a890909c0d45d5810cde8246d5a7126b3390b": "pop",
	"7288680e99225d3b777027e9731fa377d5d40f778605ad3f8fb23f8bd463c3e0": "trail",
	"a173df83399ecf6429e47007d0568bde4ad2562f2ff47b719f77a42131df3127": "walls",
}

var hashPattern = regexp.MustCompile(`^[0-9a-f]{64}$`)

// releasedAs returns the built-in game that a release had with a record's text.
func (gs Games) releasedAs(r match.Record) (Game, bool) {
	revision := strings.ToLower(r.Revision)
	game, err := gs.Find(released[revision])
	return game, err == nil && !game.Entered && fmt.Sprintf("%x", sha256.Sum256([]byte(r.Script))) == revision
}

// keptText returns the server's own copy of a record's text, if any game has been served with it. It prefers the game named.
func keptText(ctx context.Context, db *scoredb.DB, game string, r match.Record) (kept scoredb.Script, ok bool, err error) {
	revision := strings.ToLower(r.Revision)
	if !hashPattern.MatchString(revision) {
		return kept, false, nil
	}
	if kept, ok, err = db.Script(ctx, game, revision); err != nil {
		return kept, false, fmt.Errorf("%w: %w", ErrDatabase, err)
	}
	return kept, ok && (r.Script == "" || sameText(kept.Source, r.Script)), nil
}

// judgeEarlier judges a record that was made under an earlier text of the game. Its table is
// the present one if it has the same result there, and otherwise that of its text.
func (g Game) judgeEarlier(ctx context.Context, kept scoredb.Script, r match.Record) (scoredb.Score, error) {
	earlier, err := LoadEarlier(kept)
	if err != nil {
		return scoredb.Score{}, NotYet{err}
	}
	then, err := earlier.Judge(ctx, r)
	if err != nil {
		return scoredb.Score{}, err
	}
	switch now, err := g.Judge(ctx, r); {
	case err == nil && now.SameResult(then):
		return now, nil
	case ctx.Err() != nil:
		return scoredb.Score{}, ctx.Err()
	}
	return then, nil // if the new text only timed out, the entry is tried under it again later
}

// LoadEarlier returns a game as it was under a text that the server has kept, without its images and sounds.
func LoadEarlier(kept scoredb.Script) (Game, error) {
	rules, err := script.Load(kept.Game+catalog.Extension, kept.Source, nil)
	if err != nil {
		return Game{}, err
	}
	return Game{Info: rules.Info(), Rules: rules}, nil
}
