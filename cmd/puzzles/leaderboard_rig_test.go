//go:build unix

package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/app/coach"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/client"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

// oneTap is a game that is won by its first move.
const oneTap = `game("One tap", author="A jam entrant", size=3)

def setup(g):
    g[(0, 0)] = 2

def on_tap(g, p):
    g.score += 1234
    g.win()
`

// A scoreServer is a real server with one game. It comes back at the same address after a stop.
type scoreServer struct {
	workDir
	script, url string
	args        []string
	cmd         *exec.Cmd
}

func newScoreServer(t testing.TB, args ...string) *scoreServer {
	j := &scoreServer{workDir: newWorkDir(t), url: "http://127.0.0.1:0"}
	j.script = j.save("tap.star", oneTap)
	j.args = append([]string{"--games", j.dir, "--db", filepath.Join(j.dir, "scores.db")}, args...)
	j.start()
	t.Cleanup(j.stop)
	return j
}

func (j *scoreServer) start() {
	log := must(os.Create(filepath.Join(j.dir, "log")))
	defer log.Close()
	j.cmd = exec.Command(rig.Build(j.t, "cmd/puzzles-server"), append(j.args, "--listen", client.Server(j.url).Host())...)
	j.cmd.Env, j.cmd.Stderr = rig.Env(j.t), log
	must(0, j.cmd.Start())
	rig.Eventually(j.t, func() error {
		text := string(must(os.ReadFile(log.Name())))
		if url := regexp.MustCompile(`http://127.0.0.1:\d+`).FindString(text); url != "" {
			j.url = url
			return nil
		}
		return errors.New("the server is not listening:\n" + text)
	})
}

func (j *scoreServer) stop() {
	_ = j.cmd.Process.Kill() // it may have been stopped already
	_ = j.cmd.Wait()
}

// waitForNames waits until the entry's table has just these names.
func (j *scoreServer) waitForNames(want ...string) {
	j.t.Helper()
	rig.Eventually(j.t, func() error {
		var names []string
		page, err := client.Server(j.url).Page(j.t.Context(), api.Query{Table: api.Table{Game: "tap"}})
		for _, e := range page.Scores {
			names = append(names, e.Name)
		}
		if err == nil && !slices.Equal(names, want) {
			err = fmt.Errorf("the table has %q, want %q", names, want)
		}
		return err
	})
}

// unsent is a Sender for a screen that is only looked at.
type unsent struct{ render.Sender }

func (unsent) Name() string { return "Player" }

// layouts returns where things are in a page's game: at its start, at its end, and when it asks for a name.
func (j *scoreServer) layouts(size image.Point) (layouts []art.Layout) {
	game := must(match.NewGame(must(catalog.File(j.script).Load(nil)), nil))
	c := render.NewController(render.Config{
		Session: must(match.NewSession(game, match.Terms{})), Keeper: noScores{}, Coach: new(coach.Coach), Sender: unsent{}, NoQuit: true,
	})
	now := time.Now()
	for _, in := range []render.Input{nil, render.Pick, render.Key("t")} {
		c.Handle(in, now)
		var scene render.Scene
		for range 3 {
			now = now.Add(time.Minute)
			scene = c.Scene(now)
		}
		layouts = append(layouts, new(art.Painter).Paint(art.Bitmap{RGBA: image.NewRGBA(image.Rectangle{Max: size})}, scene, art.View{Size: size}))
	}
	return layouts
}
