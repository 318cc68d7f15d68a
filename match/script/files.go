package script

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"go.starlark.net/syntax"

	"github.com/puzzles/puzzles/match"
)

// The limits of one file, and of all the files of a script together.
const largestFile, mostFiles, mostFileBytes = 8 << 20, 512, 32 << 20

// files are the images and sounds beside a script. Hooks read them, from any goroutine.
type files struct {
	folder fs.FS          // nil if the script came without its files
	lines  map[string]int // the first line on which each string of the script stands

	mu     sync.Mutex
	read   map[string]fileContent // by cleanName
	size   int                    // of all that was read
	faults []*match.SourceError
	report func(*match.SourceError) // or nil
}

type fileContent struct {
	data []byte
	err  error
}

// readFile returns a file that the script names, of at most limit bytes. If it cannot be had,
// the fault has been reported as by fileFault, and the game must go on without the file.
// Line is where the fault lies, unless the name is written out somewhere in the script.
func (r *Rules) readFile(name string, limit, line int) (data []byte, ok bool) {
	if r.files.folder == nil {
		return nil, false
	}
	data, err := r.files.content(cleanName(name))
	if len(data) > limit || errors.Is(err, errTooLarge) {
		err = hinted(fmt.Sprintf("is larger than the limit of %d MiB", min(limit, largestFile)>>20), "Make it smaller. A sound is smallest as Ogg.")
	}
	if err != nil {
		r.fileFault(name, line, err)
		return nil, false
	}
	return data, true
}

// Files returns the images and sounds that the script names, by their paths in its folder.
// One that could not be read, or is neither, is nil. A name that a look puts together may come only in play.
func (r *Rules) Files() map[string][]byte {
	r.files.mu.Lock()
	defer r.files.mu.Unlock()
	named := make(map[string][]byte, len(r.files.read))
	for name, c := range r.files.read {
		if named[name] = nil; isMedia(c.data) {
			named[name] = c.data
		}
	}
	return named
}

// isMedia keeps a script from publishing any other kind of file by naming it.
func isMedia(data []byte) bool {
	start := string(data[:min(len(data), 12)])
	return strings.HasPrefix(start, "\x89PNG") || strings.HasPrefix(start, "OggS") || strings.HasPrefix(start, "RIFF") && strings.HasSuffix(start, "WAVE")
}

// FileFaults returns those of the [Rules.Warnings] that are about an image or a sound which cannot be used.
func (r *Rules) FileFaults() []*match.SourceError {
	r.files.mu.Lock()
	defer r.files.mu.Unlock()
	return slices.Clone(r.files.faults)
}

// OnFileFault calls report with each fault of an image or a sound: those so far, and
// later ones from any goroutine. It must not call the rules.
func (r *Rules) OnFileFault(report func(*match.SourceError)) {
	r.files.mu.Lock()
	defer r.files.mu.Unlock()
	r.files.report = report
	for _, fault := range r.files.faults {
		report(fault)
	}
}

// fileFault reports what is wrong with a file, as a warning. The error's text follows the
// file's name, as in "is not a PNG image", and may carry a hint from [hinted].
func (r *Rules) fileFault(name string, line int, err error) {
	message, hint, _ := strings.Cut(err.Error(), "\n")
	fault := r.errorAt(r.files.lineOf(name, line), fmt.Sprintf(`"%s" %s`, clip(strings.ReplaceAll(name, "\n", " "), 100), message), hint)
	r.files.mu.Lock()
	defer r.files.mu.Unlock()
	if len(r.files.faults) < mostFiles && !slices.ContainsFunc(r.files.faults, func(e *match.SourceError) bool { return *e == *fault }) {
		r.files.faults = append(r.files.faults, fault)
		if r.warnings.add(fault); r.files.report != nil {
			r.files.report(fault)
		}
	}
}

// findStrings notes where each string stands in the script.
func (f *files) findStrings(tree *syntax.File) {
	f.lines = map[string]int{}
	syntax.Walk(tree, func(n syntax.Node) bool {
		if text, ok := stringOf(n); ok && f.lines[text] == 0 {
			f.lines[text] = int(syntax.Start(n).Line)
		}
		return true
	})
}

// lineOf returns the line on which a string is written, or else another.
func (f *files) lineOf(text string, otherwise int) int { return cmp.Or(f.lines[text], otherwise) }

// cleanName returns a file's name as an [fs.FS] takes it, on whichever system it was written.
func cleanName(name string) string { return path.Clean(strings.ReplaceAll(name, `\`, "/")) }

// content reads a file once, so that it stays the same for as long as the rules do.
func (f *files) content(name string) ([]byte, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	c, known := f.read[name]
	if known {
		return c.data, c.err
	}
	if len(f.read) >= mostFiles {
		return nil, hinted(fmt.Sprintf("is over the limit of %d files", mostFiles), "Put several pictures on one sheet.")
	}
	c.data, c.err = readLimited(f.folder, name)
	if f.size+len(c.data) > mostFileBytes {
		c = fileContent{err: hinted(fmt.Sprintf("takes the game's files over the limit of %d MiB in all", mostFileBytes>>20), "Use fewer or smaller files.")}
	}
	if f.read == nil {
		f.read = map[string]fileContent{}
	}
	f.read[name], f.size = c, f.size+len(c.data)
	return c.data, c.err
}
