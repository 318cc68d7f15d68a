//go:build !js

package cli

import (
	"cmp"
	"fmt"
	"maps"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/app/coach"
	"github.com/puzzles/puzzles/cmd/internal/app/daily"
	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/cmd/internal/online/client"
	"github.com/puzzles/puzzles/cmd/internal/system/home"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// playFlags say which game of a GAME to play, and how.
type playFlags struct {
	screen         screenFlags
	seed           seedFlag
	daily          dailyFlag
	fresh, auto    bool
	timed          timeFlag
	versus, record string
	server         serverFlag
}

func (f *playFlags) addTo(flags *pflag.FlagSet) {
	f.screen.addTo(flags)
	flags.BoolVar(&f.fresh, "new", false, "give up an unfinished game and start a new one")
	f.seed.addTo(flags)
	f.daily.addTo(flags)
	f.timed.addTo(flags)
	flags.StringVar(&f.versus, "versus", "", "play beside `WHO`: human, bot, bot:easy, bot:hard, or the file of a record to race")
	flags.BoolVar(&f.auto, "auto", false, "let the bot play, until you make a move")
	flags.StringVar(&f.record, "record", "", "write the game's record to `FILE`")
	flags.Var(&f.server, "server", "offer to send scores to the leaderboard at this address")
}

func (p *program) playVerb() verb {
	var flags playFlags
	return verb{
		use:   "puzzles [GAME]",
		short: "Grid puzzles in a terminal or a window",
		example: `  puzzles                      pick a game
  puzzles 2048                 play in the terminal, going on where you left off
  puzzles jewels --gui         play in a window
  puzzles jewels --help        see a game's own options`,
		flags:    flags.addTo,
		onScreen: true,
		run:      func(cmd *cobra.Command, c choice) error { return p.play(cmd, &flags, c) },
	}
}

// A launcher starts the games that the command line or the picker asks for.
type launcher struct {
	*screen
	games catalog.Catalog
	flags *playFlags

	recorder *store.Recorder // or nil
	named    bool            // whether the command line names a game
	picked   map[string]bool // the offers that have been opened, by game and variant
}

func (p *program) play(cmd *cobra.Command, flags *playFlags, c choice) error {
	if err := flags.check(c.game); err != nil {
		return err
	}
	screen, err := flags.screen.open(cmd, c.output)
	if err != nil {
		return err
	}
	defer screen.close(cmd)
	screen.OpenStore(store.Folder(home.Data()))
	s := launcher{screen: screen, games: p.games, flags: flags, named: c.game != nil, picked: map[string]bool{}}
	if err := s.checkConfig(c.entry); err != nil {
		return err
	}
	for _, notice := range p.notices(c.entry) {
		screen.Warnings.Send(notice)
	}
	s.Connect(client.Config{Server: cmp.Or(client.Server(flags.server), s.config.Server), Name: s.config.Name}, daily.Day(flags.daily))
	cfg := render.Config{Offers: s.offers, Auto: flags.auto}
	if flags.record != "" {
		if s.recorder, err = s.Store.Recorder(flags.record); err != nil {
			return err
		}
		cfg.Keeper = s.recorder
	}
	if c.game != nil {
		if cfg.Session, cfg.Rival, err = s.begin(cmd, c); err != nil {
			return err
		}
	}
	return s.run(cmd, cfg, c.entry)
}

func (f *playFlags) check(game *match.Game) error {
	switch named := game != nil; {
	case f.daily != "" && f.seed.set:
		return errTwoSeeds
	case f.versus != "" && !named:
		return usagef("--versus needs a game, as in: puzzles 2048 --versus %s", f.versus)
	case f.auto && !named:
		return usagef("--auto needs a game, as in: puzzles 2048 --auto")
	case f.auto && f.versus != "":
		return usagef("a match has no autoplay; keep --auto or --versus")
	case f.auto && game.Info().NoHints:
		return usagef("--auto is not for %s: this game has no hints or autoplay", game.Info().Name)
	}
	return nil
}

// checkConfig finds mistakes in the options of all games, and not only once each is played.
func (s launcher) checkConfig(playing catalog.Entry) error {
	configured, strays := s.config.Games(append(s.games.Names(), playing.Name))
	for _, stray := range strays {
		s.Warnings.Send(stray.Error())
	}
	for _, name := range configured {
		if entry, ok := s.games.Find(name); ok && !strings.EqualFold(name, playing.Name) {
			if rules, err := entry.Load(nil); err == nil {
				if _, err := s.config.Options(rules.Info()); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// configure returns a game with the config's options, and others on top of them.
func (s launcher) configure(rules match.Rules, over map[string]string) (*match.Game, error) {
	options, err := s.config.Options(rules.Info())
	if err != nil {
		return nil, err
	}
	maps.Copy(options, over)
	return match.NewGame(rules, options)
}

// request returns what the flags ask of a game.
func (s launcher) request(game *match.Game, limit time.Duration) store.Request {
	terms := match.Terms{Seed: s.flags.seed.get(), Began: time.Now()}
	if s.flags.daily != "" {
		terms = daily.Day(s.flags.daily).Terms(terms.Began)
	}
	terms.Limit = limit
	return store.Request{
		Game: game, Terms: terms, AnyLevel: !s.flags.fixesSeed(), New: s.flags.fresh || s.flags.seed.set, SameDay: s.flags.daily != "",
	}
}

// fixesSeed reports whether the game is to be the same for everyone, from its first level.
func (f *playFlags) fixesSeed() bool { return f.seed.set || f.daily != "" }

// begin returns the session of the game that the command line names, and the rival in it.
func (s launcher) begin(cmd *cobra.Command, c choice) (*match.Session, *render.Rival, error) {
	s.Store.LocateFile(c.game.Info().Name, c.entry.Path)
	game, err := s.configure(c.game.Rules(), c.options)
	if err == nil {
		game, err = game.AtLevel(c.game.Level())
	}
	if err != nil {
		return nil, nil, err
	}
	request := s.request(game, time.Duration(s.flags.timed))
	request.AnyLevel = request.AnyLevel && !cmd.Flags().Changed("level")
	if game.TwoSided() {
		session, err := s.beginTurns(request)
		return session, nil, err
	}
	if s.flags.versus == "" {
		session, err := s.Store.Begin(request)
		return session, nil, err
	}
	if request.Game, err = s.Store.Carrying(game, request.Terms.Limit); err != nil {
		return nil, nil, err
	}
	rival := new(render.Rival)
	switch who, strength, _ := strings.Cut(s.flags.versus, ":"); {
	case strings.EqualFold(s.flags.versus, "human"):
		if game.Info().Alphabet != "" {
			return nil, nil, usagef("--versus: two people cannot share a keyboard in a game that is played by typing; try --versus bot")
		}
	case strings.EqualFold(who, "bot"):
		if rival.Bot, err = coach.Opponent(request.Game, strength); err != nil {
			return nil, nil, usagef("--versus: %w", err)
		}
		request.Terms.Limit = cmp.Or(request.Terms.Limit, coach.MatchTime)
	default:
		if rival.Ghost, err = s.ghost(c, &request); err != nil {
			return nil, nil, err
		}
		if level := request.Game.Level(); cmd.Flags().Changed("level") && level != game.Level() { // no refusal, as the first release took this
			s.Warnings.Send(fmt.Sprintf("A race takes its level from the record, so this is level %d", level))
		}
	}
	session, err := match.NewSession(request.Game, request.Terms)
	return session, rival, err
}

// ghost reads the record to race, and makes the request the same game as that.
func (s launcher) ghost(c choice, request *store.Request) (*render.Recording, error) {
	games := append(catalog.Catalog{c.entry}, s.games...) // so that the record's script finds the game's images and sounds
	ghost, end, err := readRecord(games, s.flags.versus)
	if err != nil {
		return nil, err
	}
	if s.recorder != nil {
		s.recorder.Protect(s.flags.versus, end)
	}
	r := ghost.Record
	if !strings.EqualFold(r.Game, c.entry.Name) {
		return nil, usagef("%s is a record of %q, not of %s", s.flags.versus, r.Game, c.entry.Name)
	}
	if r.Start != nil {
		return nil, fmt.Errorf("%s does not begin at a seed's opening, so it cannot be raced", s.flags.versus)
	}
	if request.Game, err = r.NewGame(ghost.Rules); err != nil {
		return nil, err
	}
	for name := range c.options {
		if c.game.Options().Text(name) != request.Game.Options().Text(name) {
			return nil, usagef("a race takes its options from the record, which has --%s %s", name, request.Game.Options().Text(name))
		}
	}
	if s.flags.fixesSeed() && !s.flags.fresh && request.Terms.Seed != r.Seed {
		return nil, usagef("a race takes its seed from the record, which has --seed %d", r.Seed)
	}
	request.Terms.Seed, request.Terms.Daily, request.Terms.Limit = r.Seed, r.Daily, cmp.Or(request.Terms.Limit, r.Limit)
	return ghost, nil
}
