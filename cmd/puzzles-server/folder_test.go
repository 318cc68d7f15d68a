package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

func save(dir, name, text string) {
	path := filepath.Join(dir, name)
	must(0, os.MkdirAll(filepath.Dir(path), 0o777))
	must(0, os.WriteFile(path, []byte(text), 0o666))
}

func (s *instance) awaitLog(t *testing.T, text string) {
	t.Helper()
	rig.Eventually(t, func() error {
		if !strings.Contains(s.log(), text) {
			return fmt.Errorf("%q is not in the log:\n%s", text, s.log())
		}
		return nil
	})
}

// awaitScript waits until a game is served with a text or, if that is "", is not served.
func (s *instance) awaitScript(t *testing.T, game, text string) {
	t.Helper()
	rig.Eventually(t, func() error {
		if a := s.get("/scripts/" + game); a.body != text && (text != "" || a.status != http.StatusNotFound) {
			return fmt.Errorf("%s is %d %.200s; the log is\n%s", game, a.status, a.body, s.log())
		}
		return nil
	})
}

func testWatchedFolder(t *testing.T, db database) {
	dir := filepath.Join(t.TempDir(), "entries")
	save(dir, "walk.star", "game(")
	s, first := start(t, db, "--games", dir), walked(walk, time.Second, "left up").Record()
	wantRefusal(t, s.send("first", first), http.StatusServiceUnavailable, "does not load")
	save(dir, "walk.star", walk)
	s.awaitScript(t, "walk", walk)
	s.add(t, "first", first)

	edited := walk + "# edited\n"
	save(dir, "walk.star.tmp", edited)
	must(0, os.Rename(filepath.Join(dir, "walk.star.tmp"), filepath.Join(dir, "walk.star")))
	s.awaitScript(t, "walk", edited)
	s.awaitNames(t, "game=walk", "first")

	save(dir, "walk.star", edited[:30])
	s.awaitLog(t, "last good version")
	s.kill()
	s = start(t, db, "--games", dir)
	s.add(t, "second", walked(edited, time.Second, "up").Record())

	must(0, os.Rename(dir, dir+".away"))
	s.awaitLog(t, "the games stay as they were")
	s.awaitScript(t, "walk", edited)
	save(dir, "team/game.star", edited)
	s.awaitScript(t, "walk", "")
	s.awaitNames(t, "game=team", "second first")
}

func plainPNG(c color.Color) string {
	picture := image.NewNRGBA(image.Rect(0, 0, 8, 8))
	draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	var b bytes.Buffer
	must(0, png.Encode(&b, picture))
	return b.String()
}

func TestAnEntryInASubfolderHasItsOwnImagesAsTheyChange(t *testing.T) {
	const pictured = "game('P', size=(1, 1))\ndef setup(g): g[0, 0] = 2\ndef look(t): return {'image': 'art/tile.png', 'label': ''}\ndef on_tap(g, p): g.score += 1\n"
	red, blue := color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 0, 255, 255}
	dir := t.TempDir()
	s := launch(t, "--games", dir).await(t)
	await := func(game string, want color.Color) {
		t.Helper()
		rig.Eventually(t, func() error {
			picture, err := png.Decode(strings.NewReader(s.get("/pictures/" + game).body))
			if err != nil {
				return fmt.Errorf("%w; the log is\n%s", err, s.log())
			}
			if middle := picture.Bounds().Size().Div(2); color.NRGBAModel.Convert(picture.At(middle.X, middle.Y)) != want {
				return fmt.Errorf("the tile of %s is %v, want %v", game, picture.At(middle.X, middle.Y), want)
			}
			return nil
		})
	}
	for team, c := range map[string]color.Color{"red": red, "blue": blue} {
		save(dir, team+"/main.star", pictured+"# "+team)
		save(dir, team+"/art/tile.png", plainPNG(c))
	}
	await("red", red)
	await("blue", blue)
	save(dir, "red/art/tile.png", plainPNG(blue))
	await("red", blue)
	if got := s.add(t, "a", playScript("main", pictured+"# blue", 1, 1)); got.Table.Game != "blue" {
		t.Errorf("a record of main.star goes to %+v", got.Table)
	}
}

func TestTheRateOutlastsAChangeOfTheGames(t *testing.T) {
	dir := t.TempDir()
	s := launch(t, "--rate", "1", "--games", dir).await(t)
	s.add(t, "a", short(1))
	save(dir, "walk.star", walk)
	s.awaitScript(t, "walk", walk)
	wantRefusal(t, s.send("a", short(2)), http.StatusTooManyRequests, "a minute")
}

// testBusyJam sends to two instances while the organiser gives commands and the script is edited.
func testBusyJam(t *testing.T, db database) {
	const games, rounds = 120, 3
	dir, version := t.TempDir(), func(n int) string { return fmt.Sprintln(entered+"# version", n) }
	save(dir, "taps.star", version(0))
	pair := []*instance{start(t, db, "--games", dir), start(t, db, "--games", dir)}
	// Game i has i+1 moves, which each lose points, so the table is in the order of i.
	send := func(i, text int) answer {
		return pair[i%2].send(strconv.Itoa(i), playScript("taps", version(text), uint64(i), i+1))
	}
	decode[api.Placing](t, send(0, 0), http.StatusCreated)
	var want []string
	for i := range games {
		want = append(want, strconv.Itoa(i))
	}
	for round := range rounds {
		var sending sync.WaitGroup
		for sender := range 2 {
			sending.Go(func() {
				for i := round*games/rounds + sender; i < (round+1)*games/rounds; i += 2 {
					a := send(i, round)
					if a.status != http.StatusCreated && i > 0 {
						t.Errorf("game %d got %v", i, a)
					}
					time.Sleep(50 * time.Millisecond) // to last beyond the edit
				}
			})
		}
		save(dir, "taps.star", version(round+1))
		db.do(t, "is hidden", "hide", "1")
		db.do(t, "is now named", "rename", "1", "best")
		if round < rounds-1 {
			db.do(t, "is back", "restore", "1")
		}
		sending.Wait()
		pair[0].awaitScript(t, "taps", version(round+1))
		pair[1].awaitScript(t, "taps", version(round+1))
	}
	for _, s := range pair {
		s.awaitNames(t, "game=taps&limit=200", strings.Join(want[1:], " "))
	}
	db.do(t, "is back", "restore", "1")
	want[0] = "best"
	pair[1].awaitNames(t, "game=taps&limit=200", strings.Join(want, " "))
	for i := range want {
		want[i] = fmt.Sprintf("current|%d|%d", i+1, i+1)
	}
	if got := exported(t, db.do(t, "", "export"), "version", "rank", "moves"); !slices.Equal(got, want) {
		t.Errorf("it exports %v", got)
	}
	db.do(t, "closed", "close", "taps")
	for i := games; i < games+2; i++ {
		if a := send(i, rounds); !strings.Contains(a.body, "closed") {
			t.Errorf("after the close, a score gets %v", a)
		}
	}
}
