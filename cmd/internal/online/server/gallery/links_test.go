//go:build !js

package gallery_test

import (
	"html"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// follow returns the path of the link or frame that comes with some markup, as in `>Play<` or `<iframe`.
func (s *site) follow(path, markup string) string {
	s.t.Helper()
	for _, found := range regexp.MustCompile(`<(?:a|iframe)\b[^>]*(?:href|src)="([^"#]*)[^>]*>(?:<bdi>)?[^<]*<`).FindAllStringSubmatch(s.get(path).Body.String(), -1) {
		if strings.Contains(found[0], markup) {
			return resolve(path, html.UnescapeString(found[1]))
		}
	}
	s.t.Fatalf("%s has no link with %s", path, markup)
	return ""
}

func resolve(page, link string) string { return must(must(url.Parse(page)).Parse(link)).String() }

func TestPlayKeepsAllTermsOfItsTable(t *testing.T) {
	s := newSite(t, someProgram)
	for table, want := range map[string]struct{ page, frame []string }{
		"/games/2048?option.size=5&timed=2m&daily=2026-03-14&assisted=true": {
			[]string{"Size 5x5", "2 minutes", "Daily of 14 Mar 2026", "An earlier day's game", "!Assisted"},
			[]string{`"size":"5x5"`, `"timed_ms":120000`, `"daily":true`, `"day":"2026-03-14"`, `"server":"../../"`},
		},
		"/games/crates":                  {[]string{"Level 1"}, []string{`"level":1`, `"at_level":true`, `!"daily":`}},
		"/games/crates?level=3&timed=90": {[]string{"Level 3", "90 seconds"}, []string{`"level":3`, `"at_level":true`, `"timed_ms":90000`}},
	} {
		play := s.follow(table, ">Play<")
		s.want(play, 200, want.page...)
		s.want(s.follow(play, "<iframe"), 200, want.frame...)
	}
	s.want("/games/2048?daily=2026-03-14", 200, "puzzles 2048 --daily=2026-03-14 ")
	s.want(s.follow("/play/crates", "<iframe"), 200, `!"at_level"`)
	s.want(s.follow("/play/2048?daily=today", "<iframe"), 200, `"daily":true`, `!"day":`)
}

func TestADayToComeCannotBePlayed(t *testing.T) {
	s, query := newSite(t, someProgram), "2048?timed=60&daily="+time.Now().AddDate(0, 0, 3).Format(time.DateOnly)
	s.want("/play/"+query, http.StatusNotFound, "opens on that day", "!<iframe", "play/2048?daily=today&timed=60")
	s.want("/frames/play/"+query, http.StatusNotFound)
	s.want("/games/"+query, 200, "opens on its day", "!>Play<", "!--server")
}

func TestAFaultyParameterIsNamedAndMended(t *testing.T) {
	s := newSite(t, someProgram)
	for _, c := range []struct {
		typed  string
		status int
		mended string // or empty for no guess
	}{
		{"2048?size=5", 200, "2048?option.size=5"},
		{"2048?timed=60&Size=5&daily", 200, "2048?daily=today&option.size=5&timed=60"},
		{"2048?options.size=5", 200, "2048?option.size=5"},
		{"2048?daily=today&amp;timed=60", 200, "2048?daily=today&timed=60"},
		{"2048?time=60", 200, "2048?timed=60"},
		{"2048?--timed=60", 200, "2048?timed=60"},
		{"2048?date=2026-03-14", 200, "2048?daily=2026-03-14"},
		{"crates?levl=2", 200, "crates?level=2"},
		{"crates?level", 200, ""},
		{"crates?level=1&level=2", 200, ""},
		{"2048?seed=7", 200, ""},
		{"2048?size=999", 200, ""},
		{"2048?colour=%zz", 200, ""},
		{"2048?option.sise=5", 400, "2048?option.size=5"},
		{"2048?daily=true", 400, "2048?daily=today"},
		{"2048?daily=Today", 400, "2048?daily=today"},
		{"2048?daily=2026-3-4", 400, "2048?daily=2026-03-04"},
		{"2048?timed=2min", 400, "2048?timed=2m"},
		{"2048?timed=1:30", 400, "2048?timed=1m30s"},
		{"crates?level=2).", 400, "crates?level=2"},
		{"crates?level=999", 400, ""},
		{"2048?level=2", 400, ""},
		{"2048?revision=xyz", 400, ""},
	} {
		for _, folder := range []string{"/play/", "/games/"} {
			last := c.typed[strings.LastIndexAny(c.typed, "?&")+1:]
			if s.want(folder+c.typed, c.status, "<code>"+last+"</code>"); c.mended == "" {
				s.want(folder+c.typed, c.status, "!Did you mean")
			} else if got := s.follow(folder+c.typed, "Yes, open"); got != folder+c.mended {
				t.Errorf("%s is mended to %s, want %s", c.typed, got, c.mended)
			}
		}
	}
	s.want("/play/crates?utm_source=chat&level=2?fbclid=x&gclid=&_ga=1&level=2", 200, "Level 2", `!role="alert"`)
}

func TestWhatAPageOffersForAnyLinkHasNoFault(t *testing.T) {
	s := newSite(t, someProgram)
	name := rapid.SampledFrom(strings.Fields("level timed daily assisted page entry revision size option.size option. Daily lvl game limit <b>"))
	value := rapid.SampledFrom([]string{"", "=", "=0", "=2", "=5.", "=true", "=today", "=2026-3-4", "=1min", "=%ff", "=<b>", "=abc"})
	rapid.Check(t, func(t *rapid.T) {
		path := "/games/" + rapid.SampledFrom([]string{"2048", "crates"}).Draw(t, "game") + "?"
		for range rapid.IntRange(1, 7).Draw(t, "count") {
			path += name.Draw(t, "name") + value.Draw(t, "value") + "&"
		}
		page := s.get(path).Body.String()
		if strings.Contains(page, "&lt;b></") || strings.Contains(page, "<b></code>") {
			t.Fatalf("a parameter is not text in\n%s", page)
		}
		for _, offer := range regexp.MustCompile(`href="([^"]*)">(?:Yes|No|OK|Go on)\b`).FindAllStringSubmatch(page, -1) {
			if w := s.get(resolve(path, html.UnescapeString(offer[1]))); w.Code >= 400 || strings.Contains(w.Body.String(), `role="alert"`) {
				t.Fatalf("%s offers %s, which gives %d:\n%s", path, offer[1], w.Code, w.Body)
			}
		}
	})
}

func TestTheCommandHasTheAddressBeforeTheProxy(t *testing.T) {
	s := newSite(t, someProgram)
	for prefix, want := range map[string]string{"/jam": "https://jam.example/jam", "/a/b/": "https://jam.example/a/b", "/a%20b": "'https://jam.example/a%20b'"} {
		w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "http://jam.example/games/2048", nil)
		r.Header = http.Header{"X-Forwarded-Prefix": {prefix}, "X-Forwarded-Proto": {"https"}}
		if s.ServeHTTP(w, r); !strings.Contains(html.UnescapeString(w.Body.String()), ">"+want+"<") {
			t.Errorf("below %s, the page lacks %s:\n%s", prefix, want, w.Body)
		}
	}
}

func TestRedirectsAndNoticesStayBelowThePath(t *testing.T) {
	s := newSite(t, someProgram)
	for path, want := range map[string]string{"/games/2048?page=9": "/games/2048", "/play/2048/?timed=60": "/play/2048?timed=60"} {
		if got := resolve("/jam"+path, s.get(path).Header().Get("Location")); got != "/jam"+want {
			t.Errorf("%s leads to %s, want /jam%s", path, got, want)
		}
	}
	s.want("/a/b/c/d/e", http.StatusNotFound, `href="../../../../assets/style.css"`)
	s.want("//games/2048", 200, `href="../assets/style.css"`)
}
