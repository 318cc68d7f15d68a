package render_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/service"
)

func offerOf(t *testing.T, rules match.Rules) render.Offer {
	game, err := match.NewGame(rules, nil)
	check(t, err)
	return render.Offer{Title: game.Info().Title, Game: game, Open: func() (*match.Session, error) { return match.NewSession(game, match.Terms{}) }}
}

// tree is a game whose title is nothing like its name.
type tree struct{ twenty48.Rules }

func (r tree) Info() match.Info {
	info := r.Rules.Info()
	info.Name, info.Title = "tree", "Ёлка"
	return info
}

// someOffers are two featured games, some of each group, and one of the player's.
func someOffers(t *testing.T) []render.Offer {
	offers := []render.Offer{offerOf(t, twenty48.Rules{}), offerOf(t, jewels.Rules{}), offerOf(t, tree{})}
	offers[0].Featured, offers[1].Featured = true, true
	offers[2].Own = true
	for name := range strings.FieldsSeq("crates discs flip jelly mines nudge pop quilt shaft trail walls") {
		source, _ := mods.Source(name)
		rules, err := script.LoadFS(name+".star", source, nil, nil)
		check(t, err)
		offers = append(offers, offerOf(t, rules))
	}
	return offers
}

func pickAmong(t *testing.T, offers []render.Offer, keeper render.Keeper) *player {
	p := startWith(t, render.Config{Offers: func() []render.Offer { return offers }, Keeper: keeper})
	p.Handle(input.MenuColumns(3), p.now)
	t.Cleanup(func() { p.Close(p.now) })
	return p
}

func TestThePickerGroupsGamesByHowTheyArePlayed(t *testing.T) {
	var got []string
	for _, item := range pickAmong(t, someOffers(t), nil).wait(0).Menu.Items {
		if !slices.Contains(got, item.Group+":") {
			got = append(got, item.Group+":")
		}
		got = append(got, item.Title)
	}
	const want = "Featured: 2048 Jewels Sliding: Nudge Walls Matching: Jelly Pop Quilt Trail Falling: Discs Shaft Puzzles: Crates Mines Two players: Flip Yours: Ёлка"
	if strings.Join(got, " ") != want {
		t.Errorf("got  %s\nwant %s", strings.Join(got, " "), want)
	}
}

func TestKeysSteerAndTypeInThePicker(t *testing.T) {
	offers := someOffers(t)
	for keys, want := range map[string]struct{ search, focus string }{
		"right down down": {"", "Pop"}, "j j l": {"", "Pop"}, "s s d w a": {"", "Nudge"}, "tab tab": {"", "Jelly"}, "end": {"", "Ёлка"},
		"j j l l k j": {"", "Quilt"}, // the column outlasts a short row
		"j e w":       {"jew", "Jewels"}, "w a l": {"wal", "Walls"}, "s h a f t": {"shaft", "Shaft"}, "j j c r": {"cr", "Crates"}, "k j e l": {"jel", "Jelly"},
		"q u": {"qu", "Quilt"}, "M I": {"MI", "Mines"}, "/ q": {"q", "Quilt"}, "2 0": {"20", "2048"},
		"ё Л": {"ёЛ", "Ёлка"}, "t r e": {"tre", "Ёлка"}, "t w o space p": {"two p", "Flip"}, "f a l l right": {"fall", "Shaft"},
		"p o x": {"pox", "No game matches"}, "p o x down tab backspace": {"po", "Pop"}, "p o x enter": {"", "2048"}, "p o esc": {"", "Pop"}, "p backspace k": {"", "Walls"},
	} {
		p := pickAmong(t, offers, nil)
		p.press(keys)
		if m := p.wait(time.Minute).Menu; p.Done() || m.Search.Text != want.search || m.Items[m.Focus].Title != want.focus {
			t.Errorf("%s: the search is %q, the focus on %s, and done %v; want %v", keys, m.Search.Text, m.Items[m.Focus].Title, p.Done(), want)
		}
	}
}

func TestALoneKeyStillQuitsOrMutesThePicker(t *testing.T) {
	offers := someOffers(t)
	for keys, wait := range map[string]time.Duration{"q": 900 * time.Millisecond, "j q": 900 * time.Millisecond, "q q": 0, "й": 0, "? q": 0} {
		p := pickAmong(t, offers, nil)
		if p.press(keys); p.Done() != (wait == 0) {
			t.Errorf("%s: done at once is %v", keys, p.Done())
		}
		if p.wait(wait); !p.Done() {
			t.Errorf("%s has not quit", keys)
		}
	}
	p := pickAmong(t, offers, nil)
	p.press("m")
	if s := p.wait(time.Second); s.Notice != "Sound off" || s.Menu.Search.Active {
		t.Errorf("after m the notice is %q, and the search %+v", s.Notice, s.Menu.Search)
	}
}

func TestOneClickPlaysAPictureAndAPasteFindsIt(t *testing.T) {
	p := pickAmong(t, someOffers(t), nil)
	p.Handle(render.Typed("WALLS"), p.now)
	if p.Handle(p.wait(0).Menu.Items[0].Action, p.now); p.wait(0).Title != "Walls" {
		t.Errorf("the screen is %q", p.wait(0).Title)
	}
}

// A progressKeeper has a save of each game, and the first level of each won in 13 moves.
type progressKeeper struct {
	fakeKeeper
	service.LevelKeeper
}

func (*progressKeeper) UnderWay(*match.Game, time.Duration) bool { return true }
func (*progressKeeper) Levels(*match.Game, time.Duration) []service.LevelResult {
	return []service.LevelResult{{Won: true, Moves: 13}}
}

func TestThePickerShowsProgress(t *testing.T) {
	p := pickAmong(t, someOffers(t), new(progressKeeper))
	p.press("c r a")
	if item := p.wait(0).Menu.Items[0]; !item.UnderWay || item.Note != "1/20 won" || item.Stars.Earned != 3 || item.Progress != 0.05 {
		t.Errorf("%+v", item)
	}
}

func TestABadGameHoldsUpNoOtherInThePicker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		good, release := offerOf(t, twenty48.Rules{}), make(chan struct{})
		defer close(release)
		p := pickAmong(t, []render.Offer{
			{Title: "endless", Load: func() (*match.Game, error) { <-release; return nil, errors.New("late") }},
			{Title: "panics", Load: func() (*match.Game, error) { panic("a bug") }},
			{Title: "broken", Load: func() (*match.Game, error) { return nil, errors.New("a fault") }},
			{Title: "good", Load: func() (*match.Game, error) { return good.Game, nil }},
		}, nil)
		time.Sleep(time.Second)
		items := p.wait(0).Menu.Items
		if items[0].Note != "" || items[1].Note != "Has a fault" || items[2].Note != "Has a fault" || items[3].Title != "2048" || items[3].Picture == nil {
			t.Errorf("%+v", items)
		}
	})
}
