package gallery

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
)

// A link is an address below the site's root, such as "games/2048?level=2". Pages give
// it relative to themselves, so they work wherever a proxy puts that root.
type link string

// A folder holds one kind of page for each game.
type folder string

const (
	tablePages folder = "games"
	playPages  folder = "play"
	playFrames folder = "frames/play"
)

// link returns the link to the page in the folder for a table of the version being served.
func (f folder) link(t api.Table) link { return f.linkWith(t.Game, valuesOf(t)) }

// valuesOf returns the parameters that name a table among those of its game.
func valuesOf(t api.Table) url.Values {
	t.Game = ""
	return api.Query{Table: t}.Values()
}

func (f folder) linkWith(game string, values url.Values) link {
	return link(strings.TrimSuffix(string(f)+"/"+url.PathEscape(game)+"?"+values.Encode(), "?"))
}

// tableLink returns the link to a page of a table, which may be of an earlier version of the game.
func tableLink(game referee.Game, t api.Table, page int) link {
	values := versionValues(game, t)
	if page > 1 {
		values.Set("page", strconv.Itoa(page))
	}
	return tablePages.linkWith(game.Name, values)
}

// rowLink returns the link to a table, open at one entry. It has the table's terms too,
// for when the entry is gone.
func rowLink(game referee.Game, p api.Placing) link {
	values := versionValues(game, p.Table)
	values.Set("entry", strconv.FormatInt(p.ID, 10))
	return tablePages.linkWith(game.Name, values)
}

func versionValues(game referee.Game, t api.Table) url.Values {
	values := valuesOf(t)
	if t.Revision != game.Revision {
		values.Set("revision", t.Revision)
	}
	return values
}

func (l link) withQueryOf(r *http.Request) link {
	return link(strings.TrimSuffix(string(l)+"?"+r.URL.RawQuery, "?"))
}

// depthOf returns how many folders below the root a request is.
func depthOf(r *http.Request) int { return strings.Count(r.URL.EscapedPath(), "/") - 1 }

// from returns the link as a page at some depth writes it.
func (l link) from(depth int) string {
	if depth == 0 {
		return "./" + string(l)
	}
	return strings.Repeat("../", depth) + string(l)
}

// redirect is like [http.Redirect], which would make the address absolute.
func redirect(w http.ResponseWriter, r *http.Request, to link) {
	w.Header().Set("Location", to.from(depthOf(r)))
	w.WriteHeader(http.StatusFound)
}

// elsewhere answers for a path that is no page's, though it may be without its last slash.
func elsewhere(w http.ResponseWriter, r *http.Request) error {
	path, slashed := strings.CutSuffix(r.URL.EscapedPath()[1:], "/")
	if !slashed {
		return errNoPage
	}
	redirect(w, r, link(path).withQueryOf(r))
	return nil
}

// siteAddress returns the address that a visitor has reached the root by, as far as the
// request tells. The page's script corrects it if a proxy has told too little.
func siteAddress(r *http.Request) string {
	site := url.URL{Scheme: "http", Host: r.Host}
	if r.TLS != nil || strings.HasPrefix(r.Header.Get("X-Forwarded-Proto"), "https") {
		site.Scheme = "https"
	}
	if prefix, err := url.PathUnescape(r.Header.Get("X-Forwarded-Prefix")); err == nil {
		site.Path = strings.Trim(prefix, "/")
	}
	return site.String()
}
