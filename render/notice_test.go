package render_test

import (
	"slices"
	"strings"
	"testing"
	"time"
)

// notices watches for a while, and returns each notice in turn with how long it showed.
func (p *player) notices(watch time.Duration) (texts []string, lengths []time.Duration) {
	const step = 10 * time.Millisecond
	for range watch / step {
		switch text := p.wait(step).Notice; {
		case text == "":
		case len(texts) > 0 && texts[len(texts)-1] == text:
			lengths[len(lengths)-1] += step
		default:
			texts, lengths = append(texts, text), append(lengths, step)
		}
	}
	return texts, lengths
}

func TestNoticesTakeTurnsAndStayLongEnoughToRead(t *testing.T) {
	long := strings.TrimSpace(strings.Repeat("word ", 40))
	p := sitDownToScript(t, "game('T')\ndef on_tap(g, p):\n    g[p] = 1\n    g.say('"+long+"')\n    g.say('Second')")
	p.Notify("The disk is full")
	p.wait(0)
	p.press("space m")
	texts, lengths := p.notices(time.Minute)
	if want := []string{"Sound off", "The disk is full", long, "Second"}; !slices.Equal(texts, want) {
		t.Fatalf("the notices were %q, want %q", texts, want)
	}
	if lengths[2] < 12*time.Second || slices.Min(lengths) < time.Second {
		t.Errorf("they showed for %v", lengths)
	}
}

func TestAMoveSaysItsLineAtOnce(t *testing.T) {
	p := sitDownToScript(t, "game('T')\ndef on_tap(g, p):\n    g.score += 1\n    g.say('Tap %d' % g.score)")
	for _, want := range []string{"Tap 1", "Tap 2", "Tap 3"} {
		if p.press("space"); p.wait(50*time.Millisecond).Notice != want {
			t.Fatalf("the notice is %q, want %q", p.wait(0).Notice, want)
		}
	}
}

func TestStatsWaitForTheTilesToLand(t *testing.T) {
	p := sitDownToScript(t, `game('T', levels=['1...'], vars={'fuel': 5}, hud=['fuel'])
def on_swipe(g, d):
    g.slide(d)
    g.v.fuel -= 1`)
	p.press("right")
	p.wait(20 * time.Millisecond)
	p.wantStat("Fuel", "5")
	p.wantStat("Moves", "0")
	p.settle()
	p.wantStat("Fuel", "4")
	p.wantStat("Moves", "1")
}
