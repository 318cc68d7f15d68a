package gallery

import (
	"net/http"
	"regexp"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
)

// A command is a command line, quoted for a shell.
type command struct {
	Words  []string
	Server string // the value of a last flag, --server, or empty
}

// playCommand returns the command that plays a game, and sends to the server that got a request.
func playCommand(r *http.Request, game referee.Game, flags ...string) *command {
	name := game.Name
	if game.Entered {
		name += catalog.Extension
	}
	c := &command{Words: []string{"puzzles", shellFile(name)}, Server: shellWord(siteAddress(r))}
	for _, flag := range flags {
		c.Words = append(c.Words, shellWord(flag))
	}
	return c
}

func replayCommand(file string) *command {
	return &command{Words: []string{"puzzles", "replay", shellFile(file)}}
}

// shellFile is like [shellWord], and keeps a file from being taken for a flag.
func shellFile(name string) string {
	if strings.HasPrefix(name, "-") {
		name = "./" + name
	}
	return shellWord(name)
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./:=-]+$`)

// shellWord quotes a word, so that a file's name or an option stays text when it is pasted.
func shellWord(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
