package script

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.starlark.net/syntax"
)

// imageNames are the names that a script can give to images. A look may put one together,
// as in "gem%d.png" % n, for a tile that no test game meets. So they are found in the text.
type imageNames struct {
	written  []string       // in full
	patterns []string       // in which a gap stands for a word or a number
	words    map[string]int // how often each string stands in the script
	hasKey   bool           // whether the script has a key of a look that takes images
}

// The gaps of a pattern. No file's name has them.
const wordGap, numberGap = "\x00", "\x01"

const imageExtension = ".png"

var formatGap = regexp.MustCompile(`%(\(\w+\))?[sdi]|\{\w*\}`)

// fold returns the form in which names are compared.
func fold(name string) string {
	return compose(strings.ToLower(strings.ReplaceAll(name, `\`, "/")))
}

func findImageNames(tree *syntax.File) imageNames {
	names, joined := imageNames{words: map[string]int{}}, map[syntax.Node]bool{}
	syntax.Walk(tree, func(n syntax.Node) bool {
		if text, ok := stringOf(n); ok {
			names.words[fold(text)]++
			names.hasKey = names.hasKey || isImageKey(text)
		}
		if id, ok := n.(*syntax.Ident); ok { // as in dict(image=...)
			names.hasKey = names.hasKey || isImageKey(id.Name)
		}
		if dot, ok := n.(*syntax.DotExpr); ok && dot.Name.Name == "split" {
			text, _ := stringOf(dot.X)
			for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
				names.words[fold(word)]++
			}
		}
		if joined[n] || n == nil {
			return true
		}
		switch pattern := patternOf(n, joined); {
		case !strings.HasSuffix(fold(pattern), imageExtension) || len(pattern) == len(imageExtension) || len(pattern) > 255:
		case strings.ContainsAny(pattern, wordGap+numberGap):
			names.patterns = append(names.patterns, cleanName(fold(pattern)))
		default:
			names.written = append(names.written, pattern)
		}
		return true
	})
	return names
}

func isImageKey(word string) bool { return word == "image" || word == "frames" }

// patternOf returns what is known of an expression's text, and marks the parts that it has joined.
func patternOf(n syntax.Node, joined map[syntax.Node]bool) string {
	if sum, ok := n.(*syntax.BinaryExpr); ok && sum.Op == syntax.PLUS {
		joined[n] = true
		return patternOf(sum.X, joined) + patternOf(sum.Y, joined)
	}
	if format, ok := n.(*syntax.BinaryExpr); ok && format.Op == syntax.PERCENT {
		joined[n] = true
		return patternOf(format.X, joined)
	}
	text, ok := stringOf(n)
	if !ok {
		return wordGap
	}
	joined[n] = true
	return formatGap.ReplaceAllStringFunc(text, func(gap string) string {
		if strings.HasSuffix(gap, "d") || strings.HasSuffix(gap, "i") {
			return numberGap
		}
		return wordGap
	})
}

// fits reports whether a pattern can give a name. A gap for a word takes a string of the
// script or one letter, a number, or the two together.
func (names imageNames) fits(pattern, name string) bool {
	const digits, mostGaps = "-0123456789", 5
	at := strings.IndexAny(pattern, wordGap+numberGap)
	if at < 0 || !strings.HasPrefix(name, pattern[:at]) {
		return pattern == name
	}
	for end := at + 1; end <= len(name) && strings.Count(pattern, wordGap)+strings.Count(pattern, numberGap) <= mostGaps; end++ {
		word := strings.TrimRight(name[at:end], digits)
		isWord := names.words[name[at:end]] > 0 || names.words[word] > 0 || utf8.RuneCountInString(word) == 1
		if (word == "" || isWord && pattern[at:at+1] == wordGap) && names.fits(pattern[at+1:], name[end:]) {
			return true
		}
	}
	return false
}

// search returns the files in and below dir that fit a pattern. It enters only folders that source mentions.
func (names imageNames) search(folder fs.FS, dir, source string) (found []string) {
	const deepest = 4
	entries, _ := fs.ReadDir(folder, dir) // a file, or a folder that cannot be listed, holds nothing
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		switch {
		case slices.ContainsFunc(names.patterns, func(pattern string) bool { return names.fits(pattern, fold(name)) }):
			found = append(found, name)
		case !entry.Type().IsRegular() && strings.Count(name, "/") < deepest && strings.Contains(source, strings.TrimRight(fold(entry.Name()), "0123456789")):
			found = append(found, names.search(folder, name, source)...)
		}
	}
	return found
}

// readImages reads each image that the script names, so that [Rules.Files] has them all.
func (r *Rules) readImages(names imageNames) {
	var found []string
	if len(names.patterns) > 0 {
		names.words[fold(r.info.Title)]-- // a picture named after the game is rarely a tile
		found = names.search(r.files.folder, ".", fold(r.source))
	}
	for _, name := range found {
		_, _ = r.files.content(name) // it is a fault only if a look asks for it
	}
	for _, name := range names.written {
		// The script may put a folder in front of it, by a way that no pattern shows.
		if _, err := r.files.content(cleanName(name)); err != nil && names.isSurelyFile(name) && names.isWhole(name) {
			r.readFile(name, largestFile, r.line)
		} else if err != nil {
			r.readBelow(names, name)
		}
	}
}

// isSurelyFile tells a file's name from text that only ends like one, as help may. In doubt,
// a file is missed only when a look asks for it.
func (names imageNames) isSurelyFile(name string) bool {
	return names.hasKey && !strings.ContainsAny(name, " \n") && !strings.Contains(name, "://")
}

// isWhole reports whether a name is all of a path, as it is unless the script has a string that ends like a folder.
func (names imageNames) isWhole(name string) bool {
	for word := range names.words {
		if len(word) > 1 && (strings.HasSuffix(word, "/") || strings.HasSuffix(formatGap.ReplaceAllString(word, ""), "/")) {
			return strings.Contains(fold(name), "/")
		}
	}
	return true
}

// readBelow reads the files of a name in each folder that the script has a string for.
func (r *Rules) readBelow(names imageNames, name string) {
	for word := range names.words {
		if dir := formatGap.ReplaceAllString(word, ""); strings.HasSuffix(dir, "/") {
			_, _ = r.files.content(cleanName(dir + name)) // it is a fault only if a look asks for it
		}
	}
}
