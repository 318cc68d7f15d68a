//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app"
	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/app/daily"
	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/cmd/internal/browser/web"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/cmd/internal/online/client"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/audio"
)

// paint is the colour of the one image file, and of nothing else in any game.
var paint = color.RGBA{R: 0x08, G: 0xf8, B: 0xb8, A: 0xff}

// makePairsFolder returns testdata/pairs, with the files that are made of it or for it.
func makePairsFolder(t *testing.T) workDir {
	w := newWorkDir(t)
	must(0, os.CopyFS(w.dir, os.DirFS(filepath.Join("testdata", "pairs"))))
	w.run(rig.Build(t, "cmd/puzzles"), "", "new", "cellars", "--from", "crates", "--levels", "cellars.xsb")
	tile := image.NewRGBA(image.Rect(0, 0, 8, 8))
	draw.Draw(tile, tile.Rect, image.NewUniform(paint), image.Point{}, draw.Src)
	var file bytes.Buffer
	must(0, png.Encode(&file, tile))
	w.save("tile.png", file.String())
	w.save("ring.wav", string(audio.WAV(slices.Repeat([]float32{0.5, -0.5}, 500))))
	return w
}

func (k kindOfPlay) entry(folder workDir) catalog.Entry {
	if entry, bundled := catalog.New().Find(k.game); bundled {
		return entry
	}
	return catalog.File(filepath.Join(folder.dir, k.game))
}

// A pair is one cell of the table: a player with a home of their own, and one kind of game.
type pair struct {
	modelPlayer
	kind         kindOfPlay
	entry        catalog.Entry
	terms        match.Terms
	folder, home workDir
	server       string
	quit         func() // ends the program or the page that is open
}

func newPair(t *testing.T, kind kindOfPlay, folder workDir, server string) *pair {
	p := &pair{
		modelPlayer: modelPlayer{T: t}, kind: kind, entry: kind.entry(folder), terms: match.Terms{Seed: 7},
		folder: folder, home: newWorkDir(t), server: server, quit: func() {},
	}
	p.home.save("config.toml", "animation = 'none'\nmute = true\n")
	return p
}

func (p *pair) argument() string {
	if p.entry.Path == "" {
		return p.entry.Name
	}
	return p.entry.Path
}

// flags ask for the pair's terms, and for the level of the model.
func (p *pair) flags() []string {
	flags := []string{"--seed", fmt.Sprint(p.terms.Seed)}
	if p.terms.Daily != "" {
		flags = []string{"--daily=" + p.terms.Daily}
	}
	if p.terms.Limit > 0 {
		flags = append(flags, "--timed", p.terms.Limit.String())
	}
	if level := p.model.Game().Level(); level > 1 {
		flags = append(flags, "--level", fmt.Sprint(level))
	}
	return flags
}

func (p *pair) newModel() {
	p.model = must(match.NewSession(must(match.NewGame(must(p.entry.Load(nil)), nil)), match.Terms{Seed: p.terms.Seed}))
	if !p.model.Game().TwoSided() { // which the program itself must refuse a limit
		p.model = must(match.NewSession(p.model.Game(), p.terms))
	}
	p.earlier = nil
}

// winFirstLevel goes on to level 2, in a game whose row asks for that.
func (p *pair) winFirstLevel() {
	if p.kind.firstWin == "" {
		return
	}
	p.make(must(match.ParseMove(p.kind.firstWin)))
	p.eventually("the win", time.Second, func(seen sight) bool { return seen.Dialog != nil })
	p.click("Next level")
	p.model = must(p.model.NextLevel(p.terms))
	p.readOn()
	p.expect(0, p.model.State(), "at the next level")
}

// begin starts a new game from the command line.
func (p *pair) begin(more ...string) {
	if p.newModel(); p.kind.firstWin != "" {
		p.start(p.flags()...)
		p.winFirstLevel()
		p.quit()
	}
	p.start(append(p.flags(), more...)...)
	p.expect(0, p.model.State(), "at the start")
}

// start runs the program, and reads on to its board.
func (p *pair) start(flags ...string) {
	env := slices.Concat(os.Environ(), rig.Env(p), []string{"PUZZLES_HOME=" + p.home.dir})
	screen, quit := startRemote(p, env, append([]string{p.argument(), "--record", p.recordFile()}, flags...)...)
	p.screen, p.quit = screen, func() {
		if warnings := quit(); warnings != "" {
			p.Errorf("the program warns: %s", warnings)
		}
	}
	p.readOn()
}

func (p *pair) recordFile() string { return filepath.Join(p.home.dir, "record.txt") }

func (p *pair) record() match.Record {
	return must(match.ParseRecord(string(must(os.ReadFile(p.recordFile())))))
}

// leave quits, and returns the record that the program wrote, which must lead to the model's position.
func (p *pair) leave() match.Record {
	p.Helper()
	p.quit()
	p.wantModel(p.record())
	return p.record()
}

func (p *pair) wantModel(r match.Record) {
	p.Helper()
	got, want := must(r.Replay(must(catalog.New().RulesOf(r)))).State(), p.model.State()
	if p.kind.firstWin != "" { // Next level draws a seed of its own
		got.Rand = want.Rand
	}
	if !got.Equal(want) {
		p.Errorf("the record ends at\n%+v, want\n%+v", got, want)
	}
}

func (p *pair) lastScore() (last store.Score) {
	st := store.Open(store.Folder(p.home.dir), func(warning string) { p.Error(warning) })
	defer st.Close()
	for _, table := range st.Tables() {
		for _, s := range table.Scores {
			if s.Level == p.model.Game().Level() && s.Moves >= last.Moves {
				last = s
			}
		}
	}
	return last
}

// savedMoves returns how many moves the saves on disk hold.
func (p *pair) savedMoves() (moves int) {
	for _, file := range must(filepath.Glob(filepath.Join(p.home.dir, "saves", "*", "*.save"))) {
		text, _ := os.ReadFile(file) // a game may have ended meanwhile
		if save, err := match.ParseSave(string(text)); err == nil {
			moves += must(save.Resume(p.model.Game(), nil)).State().Moves
		}
	}
	return moves
}

// command runs the program to its end. A wrong command line is a refusal.
func (p *pair) command(args ...string) {
	switch _, stderr, code := p.home.try(rig.Build(p, "cmd/puzzles"), "", args...); code {
	case 0:
	case 2:
		panic(refusedPair(stderr))
	default:
		p.Fatalf("puzzles %s: %s", args, stderr)
	}
}

func (p *pair) download(path string) string {
	reply, err := http.Get(p.server + path)
	must(0, err)
	defer reply.Body.Close()
	body := string(must(io.ReadAll(reply.Body)))
	if reply.StatusCode == http.StatusBadRequest {
		panic(refusedPair(html.UnescapeString(body)))
	}
	if reply.StatusCode != http.StatusOK {
		p.Fatalf("%s: %s\n%s", path, reply.Status, body)
	}
	return body
}

func (p *pair) beginPage(page string) {
	p.newModel()
	p.openPage(page)
	p.expect(0, p.model.State(), "in a new page")
	p.winFirstLevel()
}

// openPage plays a page's settings as its player does, but with a folder for the browser's storage.
// Like a reload, it gives the page before no last word: only what that has saved is left.
func (p *pair) openPage(page string) {
	_, text, _ := strings.Cut(page, `id="`+web.SettingsID+`">`)
	var settings web.Settings
	must(0, json.NewDecoder(strings.NewReader(text)).Decode(&settings))
	settings.Mute = true

	p.quit()
	var a app.App
	a.OpenStore(unlocked{store.Folder(filepath.Join(p.home.dir, "browser"))})
	if settings.Leaderboard {
		a.Connect(client.Config{Server: client.Server(p.server)}, daily.Day(settings.Day))
	}
	cfg := must(settings.Config(catalog.New(), a.Store, match.Terms{Began: time.Now()}))
	cfg.Settings.Pace = 0
	c := a.Start(cfg)
	p.screen, p.quit = screenOf(c), sync.OnceFunc(a.Close)
	p.Cleanup(p.quit)
	if settings.Replay == "" {
		p.readOn()
	}
}

// unlocked is a disk that, like a browser's, keeps no lock for a page that has gone.
type unlocked struct{ store.Disk }

func (unlocked) Lock(string) (func(), bool) { return func() {}, true }
func (unlocked) Sync() error                { return nil }
