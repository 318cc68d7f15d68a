package api

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Table names the games that are ranked against each other.
type Table struct {
	Game string `json:"game"`
	// Revision is that of the rules being served. The server fills it in.
	Revision string            `json:"revision,omitempty"`
	Options  map[string]string `json:"options,omitempty"` // those that are not the default
	Level    int               `json:"level,omitempty"`
	Timed    float64           `json:"timed,omitempty"` // the limit, in seconds
	Daily    string            `json:"daily,omitempty"` // the date, as 2006-01-02
	Assisted bool              `json:"assisted,omitempty"`
}

// A Query asks for a page of a table.
type Query struct {
	Table
	// Earlier, if set, is the revision to read in place of the one being served.
	Earlier string
	Page    int // from 1; 0 is the first too
	Limit   int // entries a page; 0 is DefaultLimit
}

// The entries on a page.
const (
	DefaultLimit = 50
	MaxLimit     = 200
)

// PageOf returns the page that a rank is on. A limit of 0 is DefaultLimit.
func PageOf(rank, limit int) int { return max(rank-1, 0)/cmp.Or(limit, DefaultLimit) + 1 }

const optionPrefix = "option."

// Values returns the parameters that [ParseQuery] reads. The table's own revision is not among them.
func (q Query) Values() url.Values {
	v := url.Values{}
	set := func(present bool, name, value string) {
		if present {
			v.Set(name, value)
		}
	}
	set(q.Game != "", "game", q.Game)
	for name, value := range q.Options {
		v.Set(optionPrefix+name, value)
	}
	set(q.Level > 0, "level", strconv.Itoa(q.Level))
	set(q.Timed > 0, "timed", strconv.FormatFloat(q.Timed, 'f', -1, 64))
	set(q.Daily != "", "daily", q.Daily)
	set(q.Assisted, "assisted", "true")
	set(q.Earlier != "", "revision", q.Earlier)
	set(q.Page > 1, "page", strconv.Itoa(q.Page))
	set(q.Limit > 0 && q.Limit != DefaultLimit, "limit", strconv.Itoa(q.Limit))
	return v
}

// ParseQuery reads a request's parameters. In what it returns, Page and Limit are not 0.
func ParseQuery(v url.Values) (Query, error) {
	var q Query
	for _, name := range slices.Sorted(maps.Keys(v)) {
		if err := q.set(name, v.Get(name)); err != nil {
			return Query{}, fmt.Errorf("the parameter %.40q %w", name, err)
		}
	}
	q.Page, q.Limit = cmp.Or(q.Page, 1), cmp.Or(q.Limit, DefaultLimit)
	return q, nil
}

func (q *Query) set(name, value string) (err error) {
	switch name {
	case "game":
		q.Game = value
	case "revision":
		if q.Earlier = strings.ToLower(value); len(value) > 64 || strings.Trim(q.Earlier, "0123456789abcdef") != "" {
			return errors.New("must be the revision of a table")
		}
	case "level":
		q.Level, err = parseCount(value, math.MaxInt32)
	case "page":
		q.Page, err = parseCount(value, math.MaxInt32)
	case "limit":
		q.Limit, err = parseCount(value, MaxLimit)
	case "timed":
		q.Timed, err = parseSeconds(value)
	case "daily":
		if q.Daily = value; value == "today" {
			q.Daily = time.Now().UTC().Format(time.DateOnly)
		} else if _, err := time.Parse(time.DateOnly, value); err != nil {
			return errors.New("must be a date such as 2026-03-14, or today")
		}
	case "assisted":
		if q.Assisted, err = strconv.ParseBool(value); err != nil {
			return errors.New("must be true or false")
		}
	default:
		option, ok := strings.CutPrefix(name, optionPrefix)
		if !ok {
			return errors.New("is none of game, option.NAME, level, timed, daily, assisted, revision, page and limit")
		}
		if q.Options == nil {
			q.Options = map[string]string{}
		}
		q.Options[option] = value
	}
	return err
}

func parseCount(text string, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > most {
		return 0, fmt.Errorf("must be a whole number from 1 to %d", most)
	}
	return n, nil
}

func parseSeconds(text string) (float64, error) {
	d, err := time.ParseDuration(text)
	if err != nil {
		d, err = time.ParseDuration(text + "s")
	}
	if err != nil || d < 0 {
		return 0, errors.New("must be a time such as 90, 90s or 2m")
	}
	return Seconds(d), nil
}
