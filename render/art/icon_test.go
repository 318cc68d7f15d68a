package art

import (
	"reflect"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
)

func TestATimedGameHasItsOwnIconWhileItsTilesAreHidden(t *testing.T) {
	_, session := play(t, twenty48.Rules{})
	first := func(limit time.Duration) render.Scene {
		s, err := match.NewSession(session.Game(), match.Terms{Seed: 1, Limit: limit})
		if err != nil {
			t.Fatal(err)
		}
		return render.NewController(render.Config{Session: s}).Scene(epoch)
	}
	if timed := first(time.Minute); timed.Boards[0].Sprites != nil || !reflect.DeepEqual(Icon(timed, 32), Icon(first(0), 32)) {
		t.Error("the tiles show, or the icon is not that of the game without a limit")
	}
}
