//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/app/coach"
	"github.com/puzzles/puzzles/cmd/internal/app/daily"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/client"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/render/input"
)

func (p *pair) undoGivesTheEarlierPosition() {
	p.begin()
	p.play()
	p.ask(input.Undo)
	p.readOn()
	p.expect(0, p.earlier[len(p.earlier)-1], "after undo")
	p.ask(input.Redo)
	p.readOn()
	p.expect(0, p.model.State(), "after redo")
	p.wantAssist(p.leave(), match.Undone)
}

func (p *pair) resumingGivesTheGameThatWasLeft() {
	p.begin()
	p.play()
	before := p.look().Backdrop
	p.leave()
	p.start()
	p.expect(0, p.model.State(), "on resuming")
	if after := p.look().Backdrop; after != before {
		p.Errorf("the backdrop %q has become %q", before, after)
	}
	p.play() // so what is to come is the same too
	p.leave()
}

var firstLineOfAMove = regexp.MustCompile(`(?m)^def on_(swipe|tap|swap|path|place|relocate|type)\(g.*:$`)

func (p *pair) aSavedScriptIsFollowed() {
	own := newWorkDir(p)
	must(0, os.CopyFS(own.dir, os.DirFS(p.folder.dir)))
	source, bundled := mods.Source(p.entry.Name)
	if !bundled {
		source = string(must(os.ReadFile(p.entry.Path)))
	}
	p.entry = catalog.File(own.save("own.star", source))
	p.begin()
	p.play()
	played := p.model.State()
	save := func(text, what string, happened func(sight) bool) {
		own.saveByRename("own.star", text)
		p.eventually(what, 0, happened)
	}

	save(source+"oops(\n", "the fault", func(seen sight) bool { return strings.Contains(seen.Fault, "own.star") })
	p.expect(0, played, "beside a fault")
	save(firstLineOfAMove.ReplaceAllString(source, "$0\n    g.need(False)"), "the moves to go", func(seen sight) bool {
		return strings.Contains(seen.Notice, "Reloaded: 0 of")
	})
	save(source+"# a comment\n", "the moves to return", func(seen sight) bool { return seen.Notice == "Reloaded" })
	p.readOn()
	p.expect(0, played, "when the edit is taken back")
	p.play()
	if p.leave().Changed {
		p.Error("the game is unranked")
	}
}

const shortLimit = 10 * time.Second

func (p *pair) theClockEndsTheGame() {
	p.terms.Limit = shortLimit
	p.begin()
	p.play()
	p.runOutTheClock()
	p.leave()
	if s := p.lastScore(); s.Timed != shortLimit.Seconds() || s.Seconds != s.Timed || s.GivenUp || s.Moves != p.model.State().Moves {
		p.Errorf("the score is %+v", s)
	}
}

func (p *pair) runOutTheClock() {
	p.answer()
	for when, ok := p.model.NextTick(); ok && when < shortLimit; when, ok = p.model.NextTick() {
		p.tick()
	}
	p.model.Tick(shortLimit)
	p.eventually("the end", time.Second/4, timeIsUp)
}

func timeIsUp(seen sight) bool {
	return seen.Dialog != nil && slices.Contains(seen.Dialog.Text, "Time is up.")
}

const pairsDay = "2026-03-14"

func (p *pair) theDayGivesTheGame() {
	p.terms = daily.Day(pairsDay).Terms(time.Time{})
	p.begin()
	p.play()
	p.leave()
	p.start(p.flags()...)
	p.expect(0, p.model.State(), "on coming back that day")
	if r := p.leave(); r.Daily != pairsDay || r.Seed != p.terms.Seed {
		p.Errorf("the record has the terms %+v", r.Terms)
	}
}

func (p *pair) aFriendPlaysToo() {
	p.begin("--versus", "human", "--server", p.server)
	p.friend = true
	p.play()
	p.answer()
	p.expect(len(p.look().Positions)-1, p.model.State(), "after the friend's same moves")
	for action, want := range inAMatch {
		if p.sharesKeys() && p.screen(deed{Action: action}).Notice != want {
			p.Errorf("%s is answered with %q, want %q", action, p.look().Notice, want)
		}
	}
	p.leave()
}

func (p *pair) aBotPlaysToo() {
	p.begin("--versus", "bot:easy")
	if p.model.Game().TwoSided() {
		p.play() // which waits for each reply
		if r := p.leave(); r.Versus != "bot:easy" {
			p.Errorf("the opponent was %q", r.Versus)
		}
		return
	}
	p.expect(1, p.model.State(), "at the start")
	idle := p.idlePositions()
	p.eventually("the bot's own move", time.Second/4, func(seen sight) bool { return !idle[seen.Positions[1]] })
	p.quit()
	p.begin("--versus", "bot:easy")
	p.play()
	p.leave()
	if s := p.lastScore(); s.Score != p.model.State().Score || s.Moves != p.model.State().Moves {
		p.Errorf("the score is %+v", s)
	}
}

// idlePositions returns what a board shows in a match if nobody moves.
func (p *pair) idlePositions() map[string]bool {
	game, s := p.model.Game(), p.model.State()
	idle := map[string]bool{p.positionOf(s): true}
	for clock := time.Duration(0); clock < coach.MatchTime && !s.Over && game.TickInterval(s) > 0; {
		clock += game.TickInterval(s)
		s = must(game.Next(s, match.Move{Gesture: match.Tick}))
		idle[p.positionOf(s)] = true
	}
	return idle
}

func (p *pair) aRecordPlaysAgain() {
	p.begin()
	p.play()
	raced := p.home.save("raced.txt", p.leave().String())
	p.begin("--versus", raced)
	p.play()
	p.expect(1, p.model.State(), "at the record's last move")
	p.leave()
}

func (p *pair) aHintIsGivenAndNoted() {
	p.begin()
	p.play()
	p.answer()
	p.ask(input.Hint)
	p.eventually("a hint", 0, func(seen sight) bool {
		return strings.Contains(seen.Remark, "Hint") || strings.Contains(seen.Remark, "guess")
	})
	p.expect(0, p.model.State(), "beside a hint")
	p.wantAssist(p.leave(), match.Hinted)
}

func (p *pair) autoplayMovesAndIsNoted() {
	p.begin()
	p.ask(input.Autoplay)
	p.eventually("a move of the bot", time.Second/10, func(sight) bool { return p.savedMoves() > 0 })
	p.quit()
	r := p.record()
	p.wantAssist(r, match.Autoplayed)
	if end := must(r.Replay(p.model.Game().Rules())).State(); end.Moves == 0 {
		p.Error("the record has no move")
	}
}

func (p *pair) wantAssist(r match.Record, want match.Assist) {
	if !slices.Equal(r.Assists, []match.Assist{want}) {
		p.Errorf("the record admits to %q, want %q", r.Assists, want)
	}
}

func (p *pair) aGIFShowsTheGame() {
	p.begin()
	p.play()
	record, output := newWorkDir(p), filepath.Join(p.home.dir, "game.gif")
	must(0, os.CopyFS(record.dir, os.DirFS(p.folder.dir))) // a record finds images beside itself
	p.command("replay", record.save("game.txt", p.leave().String()), "--gif", output, "--pixels", "160")
	film := must(gif.DecodeAll(bytes.NewReader(must(os.ReadFile(output)))))
	if len(film.Image) <= len(p.earlier) {
		p.Errorf("%d moves give %d frames", len(p.earlier), len(film.Image))
	}
	if painted := slices.ContainsFunc(film.Image, hasPaint); painted != (catalog.FilesOf(p.model.Game().Rules()) != nil) {
		p.Errorf("whether it shows the image file is %t", painted)
	}
}

func hasPaint(frame *image.Paletted) bool {
	return slices.ContainsFunc(frame.Pix, func(i uint8) bool {
		r, g, b, _ := frame.Palette[i].RGBA()
		return r>>12 == uint32(paint.R>>4) && g>>12 == uint32(paint.G>>4) && b>>12 == uint32(paint.B>>4)
	})
}

func (p *pair) anExportedPageSurvivesAReload() {
	output := filepath.Join(p.home.dir, "game.html")
	p.command("export", p.argument(), "--seed", fmt.Sprint(p.terms.Seed), "-o", output, "--player", rig.Program(p))
	page := string(must(os.ReadFile(output)))
	p.beginPage(page)
	p.play()
	p.openPage(page)
	p.expect(0, p.model.State(), "after a reload")
	p.play()
}

func (p *pair) theServerHasThePlayersScore() {
	p.begin("--server", p.server)
	p.play()
	p.send("In a terminal")
}

func (p *pair) aServedPageSendsItsScore() {
	p.terms = daily.Day(pairsDay).Terms(time.Time{})
	page := p.download("/frames/play/" + p.entry.Name + "?daily=" + pairsDay)
	p.beginPage(page)
	p.play()
	p.send("In a page")
}

func (p *pair) aFinishedGameWaitsToBeSent() {
	p.terms = daily.Day(pairsDay).Terms(time.Time{})
	p.terms.Limit = shortLimit
	page := p.download(fmt.Sprint("/frames/play/", p.entry.Name, "?daily=", pairsDay, "&timed=", shortLimit))
	p.beginPage(page)
	p.play()
	p.runOutTheClock()
	if p.kind.firstWin != "" { // a link to a day opens its first level
		page = p.download(fmt.Sprint("/frames/play/", p.entry.Name, "?daily=", pairsDay, "&timed=", shortLimit, "&level=2"))
	}
	p.openPage(page)
	p.eventually("the end, after a reload", time.Second/4, timeIsUp)
	p.send("After a reload")
}

// send sends the score, and checks the server's entry and its record.
func (p *pair) send(name string) {
	if p.isAsked() {
		p.screen(deed{Action: input.Pause})
	}
	p.ask("send")
	for _, letter := range name {
		p.screen(deed{Key: input.Key(strings.Replace(string(letter), " ", "space", 1))})
	}
	p.screen(deed{Key: input.KeyEnter})
	p.eventually("the receipt", 0, func(seen sight) bool {
		return seen.Dialog != nil && len(seen.Dialog.Text) > 0 && strings.HasPrefix(seen.Dialog.Text[0], name)
	})

	want := p.model.State()
	query := api.Query{Table: api.Table{Game: p.entry.Name, Level: p.model.Game().Level(), Daily: p.terms.Daily, Timed: p.terms.Limit.Seconds()}}
	entries := must(client.Server(p.server).Page(p.Context(), query)).Scores
	if len(entries) != 1 || entries[0].Name != name || entries[0].Score != want.Score || entries[0].Moves != want.Moves {
		p.Fatalf("the table has %s, want %d points in %d moves", must(json.Marshal(entries)), want.Score, want.Moves)
	}
	p.wantModel(must(match.ParseRecord(p.download(api.RecordPath(entries[0].ID)))))
	p.openPage(p.download(fmt.Sprint("/frames/watch/", entries[0].ID)))
	end := p.positionOf(want)
	p.eventually("the end of the server's replay", time.Second/4, func(seen sight) bool { return tilesIn(seen.Positions[0]) == tilesIn(end) })
}

// tilesIn leaves out the stats, since a replay has others.
func tilesIn(position string) string {
	return strings.Join(regexp.MustCompile(`(floor|tile)\{.*?\}\w+`).FindAllString(position, -1), " ")
}
