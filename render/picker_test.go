package render_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// openPicker offers 2048 on boards of 4 and 5, and a game with a fault.
func openPicker(t *testing.T, keeper *fakeKeeper) *player {
	var offers []render.Offer
	for _, size := range []string{"4", "5"} {
		session := new2048(t, map[string]string{"size": size}, 0)
		offers = append(offers, render.Offer{Title: size, Game: session.Game(), Open: func() (*match.Session, error) { return session, nil }})
	}
	offers = append(offers, render.Offer{Title: "broken", Open: func() (*match.Session, error) { return nil, errors.New("a fault") }})
	p := startWith(t, render.Config{Offers: func() []render.Offer { return offers }, Keeper: keeper})
	p.painted()
	return p
}

// painted waits until each game of the picker has its picture or a fault.
func (p *player) painted() render.Scene {
	for {
		s := p.wait(0)
		if !slices.ContainsFunc(s.Menu.Items, func(item render.MenuItem) bool { return item.Picture == nil && item.Note != "Has a fault" }) {
			return s
		}
		<-p.Due()
	}
}

func TestThePickerShowsAPreviewAndTheBest(t *testing.T) {
	p := openPicker(t, &fakeKeeper{best: 120})
	p.press("up down")
	scene := p.painted()
	if b := scene.Boards[0]; scene.Menu.Focus != 1 || scene.Menu.Items[1].Note != "Best 120" || b.Size.W != 5 || len(b.Sprites) == 0 {
		t.Errorf("%+v beside %+v", scene.Menu, b)
	}
}

func TestEveryWayFromThePickerToAGameAndBack(t *testing.T) {
	for name, pick := range map[string]func(*player, render.Action){
		"keys":       func(p *player, _ render.Action) { p.press("down enter") },
		"two clicks": func(p *player, item render.Action) { p.Handle(item, p.now); p.Handle(item, p.now) },
		"button":     func(p *player, item render.Action) { p.Handle(item, p.now); p.click("Play") },
		"preview":    func(p *player, item render.Action) { p.Handle(item, p.now); p.settle(); p.drag(mid(1, 1)) },
	} {
		keeper := new(fakeKeeper)
		p := openPicker(t, keeper)
		pick(p, p.settle().Menu.Items[1].Action)
		if scene := p.settle(); scene.Menu != nil || scene.Boards[0].Size.W != 5 || len(keeper.kept) != 1 {
			t.Fatalf("%s: the game has not begun", name)
		}
		p.click("Games")
		if menu := p.settle().Menu; menu == nil || menu.Focus != 1 || !slices.Equal(keeper.resumes, []bool{true}) {
			t.Errorf("%s: back at %+v, with %+v", name, menu, keeper)
		}
	}
}

func TestAGameWithAFaultSaysWhyAndLeavesThePickerOpen(t *testing.T) {
	p := openPicker(t, new(fakeKeeper))
	p.press("down down down enter")
	if scene := p.settle(); scene.Menu == nil || scene.Panel == nil || scene.Panel.Fault.Message != "a fault" {
		t.Fatalf("menu %v and panel %v", scene.Menu, scene.Panel)
	}
	if p.press("up"); p.settle().Panel != nil {
		t.Error("the fault stays beside another game")
	}
}
