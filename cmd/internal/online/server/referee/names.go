package referee

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
)

// commonNames are those of files and folders that say nothing of their game.
var commonNames = strings.Fields("entry game games index main puzzle script scripts source src")

// namesOf returns the names that the script at a path may be served under, the best first.
func namesOf(script string) []string {
	// A zip from Windows unpacks to names that are not UTF-8.
	script = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\\' {
			return '-'
		}
		return r
	}, textfile.Decode([]byte(script)))
	all := strings.Split(strings.TrimSuffix(script, path.Ext(script)), "/")
	telling := slices.DeleteFunc(slices.Clone(all), func(part string) bool { return slices.Contains(commonNames, strings.ToLower(part)) })
	telling = slices.CompactFunc(telling, strings.EqualFold)
	var names []string
	for i := range slices.Backward(telling) {
		names = append(names, strings.Join(telling[i:], "-"))
	}
	return append(names, strings.Join(all, "-"))
}

// nameFor returns the name that an entry had before or else the best that is free.
func (f *Folder) nameFor(e *entry) (string, error) {
	if e.name != "" && f.checkName(e, e.name) == nil {
		return e.name, nil
	}
	var err error
	for _, name := range namesOf(e.path) {
		if err = f.checkName(e, name); err == nil {
			return name, nil
		}
	}
	return "", err
}

// checkName says why an entry cannot have a name.
func (f *Folder) checkName(e *entry, name string) error {
	if builtIn, taken := f.catalog.Find(name); taken && (!builtIn.GivesWay() || path.Dir(e.path) != "." && name != e.name) {
		return errors.New("a built-in game has that name; rename the file")
	}
	for _, other := range f.entries {
		// A file that appears as another goes is that one, moved.
		moved := !other.missingSince.IsZero() && e.tried == nil
		if other != e && other.goodText != "" && strings.EqualFold(other.name, name) && !moved {
			return fmt.Errorf("%s has the same name; rename one of them", f.full(other.path))
		}
	}
	return nil
}

// hides reports whether a script is served, or would be once it loads, in place of a built-in game.
func (e *entry) hides(builtIn catalog.Entry) bool {
	return builtIn.GivesWay() && (e.game != nil || e.fault != nil) && strings.EqualFold(e.name, builtIn.Name)
}
