package gallery

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
)

// A request is what the address of a game's page asks for.
type request struct {
	Game  referee.Game
	Query api.Query
	Entry int64 // whose row to show, or 0
	Slips slips

	HasLevel bool // whether it names a level, and Query does not merely have the first
	Today    bool // whether it says "today", and not the date that Query has
}

// slips are the parameters of an address that could not be used.
type slips struct {
	List    []slip
	Mended  link // the address with what was probably meant, or empty if that is not known
	Without link // the address without them
}

func (s slips) Error() string { return fmt.Sprint("the link has faults: ", s.List) }

type slip struct {
	Typed, Fault string
	Meant        string // or empty
}

// A parameter is one name=value of an address.
type parameter struct{ name, value string }

func (p parameter) String() string { return strings.TrimSuffix(p.name+"="+p.value, "=") }

// parametersOf is like [url.ParseQuery], but keeps the order, and what is wrongly escaped.
func parametersOf(query string) (list []parameter) {
	unescape := func(text string) string {
		if plain, err := url.QueryUnescape(text); err == nil {
			text = plain
		}
		return strings.ToValidUTF8(text, "\uFFFD")
	}
	for pair := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' || r == '?' }) {
		name, value, _ := strings.Cut(pair, "=")
		list = append(list, parameter{unescape(name), unescape(value)})
	}
	return list
}

// tracker matches the parameters that mail, chat and social sites add to a link.
var tracker = regexp.MustCompile(`(?i)^((utm|mc|mtm|pk|hsa|ref|gad)_.*|_.*|.*clid|[gw]braid|igsh(id)?|mibextid|mkt_tok|srsltid|si|ref|source|from|trk)$`)

func isTracker(game referee.Game, p parameter) bool {
	return tracker.MatchString(p.name) && !slices.Contains(namesOf(game), optionPrefix+p.name)
}

// mostSlips bounds the guessing that one address can ask for.
const mostSlips = 5

// read returns what a request for a page in some folder asks for. A parameter that has no meaning
// or no value is left out, as a slip. One with a wrong value is an error, which has all the [slips].
func (s *Site) read(r *http.Request, in folder) (request, error) {
	game, err := s.named(r)
	if err != nil {
		return request{}, err
	}
	typed := parametersOf(r.URL.RawQuery)
	if in == tablePages {
		if asked, ok := readEarlier(game, typed); ok {
			return asked, nil
		}
	}
	var (
		found         slips
		wrong         bool
		used, guessed = url.Values{}, url.Values{}
	)
	for _, p := range typed {
		var fault error
		switch known := slices.Contains(namesOf(game), p.name); {
		case isTracker(game, p), used.Has(p.name) && used.Get(p.name) == p.value:
			continue
		case p.name == "revision" && strings.EqualFold(p.value, game.Revision):
			continue
		case p.name == "revision":
			fault, wrong = errors.New("only a table can be of an earlier version, and needs its whole revision"), true
		case !known && strings.HasPrefix(p.name, optionPrefix):
			fault, wrong = errors.New("the game has no such option"), true
		case !known:
			fault = errors.New("there is no such parameter")
		case used.Has(p.name):
			fault = fmt.Errorf("the link already has %.40s", parameter{p.name, used.Get(p.name)})
		default:
			if fault = check(game, p); fault == nil {
				used.Set(p.name, p.value)
				continue
			}
			if wrong = wrong || p.value != ""; p.value == "" {
				fault = errors.New("it needs a value")
			}
		}
		if len(found.List) == mostSlips {
			continue
		}
		slip := slip{Typed: fmt.Sprintf("%.60s", p), Fault: fault.Error()}
		if meant, ok := guess(game, p); ok && !used.Has(meant.name) {
			guessed.Set(meant.name, meant.value)
			slip.Meant = meant.String()
		}
		found.List = append(found.List, slip)
	}
	if found.Without = in.linkWith(game.Name, used); len(guessed) > 0 {
		for name := range used {
			guessed.Set(name, used.Get(name))
		}
		found.Mended = in.linkWith(game.Name, guessed)
	}
	asked, err := parseServed(game, used)
	switch asked.Slips = found; {
	case wrong:
		return asked, found
	case err != nil: // the options do not go together
		return asked, problem{err, http.StatusBadRequest}
	}
	return asked, nil
}

const optionPrefix = "option."

// namesOf returns the parameters that a game's pages take.
func namesOf(game referee.Game) []string {
	names := []string{"level", "timed", "daily", "assisted", "page", "entry"}
	for _, o := range game.Options {
		names = append(names, optionPrefix+o.Name)
	}
	return names
}

// parse checks the parameters' form, but not whether the game has such a table.
func parse(game referee.Game, values url.Values) (asked request, err error) {
	asked = request{Game: game, HasLevel: values.Has("level"), Today: values.Get("daily") == "today"}
	if values.Has("entry") {
		if asked.Entry, err = strconv.ParseInt(values.Get("entry"), 10, 64); err != nil || asked.Entry < 1 {
			return asked, errors.New("an entry is given by its number")
		}
		values.Del("entry")
	}
	if asked.Query, err = api.ParseQuery(values); errors.Unwrap(err) != nil {
		err = fmt.Errorf("it %w", errors.Unwrap(err)) // the page has named the parameter
	}
	asked.Query.Game = game.Name
	return asked, cmp.Or(err, api.CheckTimed(asked.Query.Timed))
}

// parseServed is parse for a table of the version being served.
func parseServed(game referee.Game, values url.Values) (request, error) {
	asked, err := parse(game, values)
	if err == nil {
		asked.Query.Table, err = referee.Games{game}.Table(asked.Query.Table)
	}
	return asked, err
}

// readEarlier reads the link to a table of an earlier version, whose levels and options the game may have lost.
func readEarlier(game referee.Game, typed []parameter) (request, bool) {
	values := url.Values{}
	for _, p := range typed {
		if !isTracker(game, p) {
			values.Set(p.name, p.value)
		}
	}
	asked, err := parse(game, values)
	asked.Query.Revision = asked.Query.Earlier
	return asked, err == nil && asked.Query.Earlier != "" && asked.Query.Earlier != game.Revision
}

// check says what is wrong with one parameter.
func check(game referee.Game, p parameter) error {
	_, err := parseServed(game, url.Values{p.name: {p.value}})
	return err
}
