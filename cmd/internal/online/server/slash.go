package server

import (
	"net/http"
	"strings"
)

// takingTwoSlashes serves //games as /games. A proxy makes such a path of /jam/games when it is told
// to put / in the place of /jam. A ServeMux would redirect it to /games, which is outside /jam.
func takingTwoSlashes(h http.Handler) http.Handler {
	stripped := http.StripPrefix("/", h)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.EscapedPath(), "//") {
			stripped.ServeHTTP(w, r)
		} else {
			h.ServeHTTP(w, r)
		}
	})
}
