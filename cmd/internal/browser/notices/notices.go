// Package notices gathers the licences that must go with a program or a page: those
// of Go, and of the libraries and fonts that are linked into it.
package notices

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// File is the name of a [Set] on disk.
const File = "NOTICES.txt"

// A Set holds texts by their headings, which are "Go" or "MODULE VERSION: FILE".
type Set map[string]string

const goHeading = "Go"

var rule = strings.Repeat("=", 79)

// String returns the text of a [File].
func (s Set) String() string {
	var b strings.Builder
	b.WriteString("This software contains the following work of others.\n")
	for _, heading := range slices.Sorted(maps.Keys(s)) {
		fmt.Fprintf(&b, "\n%[1]s\n%[2]s\n%[1]s\n\n%[3]s\n", rule, heading, s[heading])
	}
	return b.String()
}

// headingLines matches a heading between its rules.
var headingLines = regexp.MustCompile(`\n` + rule + `\n(Go|\S+ \S+: .+)\n` + rule + `\n\n`)

// Parse reads what [Set.String] wrote. Any other text gives an empty set.
func Parse(text string) Set {
	text = tidy(text)
	s, texts := Set{}, headingLines.Split(text, -1)
	for i, heading := range headingLines.FindAllStringSubmatch(text, -1) {
		s[heading[1]] = tidy(texts[i+1])
	}
	return s
}

func tidy(text string) string {
	return strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), "\r\n")
}

func (s Set) addFile(heading, file string) error {
	text, err := os.ReadFile(file)
	if err == nil {
		s[heading] = tidy(string(text))
	}
	return err
}

func (s Set) addGo(goroot string) error {
	if s.addFile(goHeading, filepath.Join(goroot, "LICENSE")) == nil {
		return nil
	}
	return s.addFile(goHeading, filepath.Join(goroot, "..", "LICENSE")) // where Homebrew keeps it
}

// A module is a library at one version.
type module struct{ path, version string }

func (m module) String() string { return m.path + " " + m.version }

// The Go fonts keep their licence in a file that is not named as one.
const fontModule, fontLicence = "golang.org/x/image", "font/gofont/ttfs/README"

// addPackage adds the licences that cover one folder of the module whose source is in dir.
func (s Set) addPackage(m module, dir, folder string) error {
	names := legalFiles(dir, folder)
	if len(names) == 0 {
		return fmt.Errorf("%s has no licence file", m.path)
	}
	if m.path == fontModule {
		names = append(names, fontLicence)
	}
	for _, name := range names {
		if heading := m.String() + ": " + name; s[heading] == "" {
			if err := s.addFile(heading, filepath.Join(dir, name)); err != nil {
				return err
			}
		}
	}
	return nil
}

var legalName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-_][\w-]+)?(\.md|\.txt)?$`)

// legalFiles returns the licences and notices in a folder of a module, and in those above it.
func legalFiles(dir, folder string) (names []string) {
	entries, _ := os.ReadDir(filepath.Join(dir, folder)) // a folder that is not there has none
	for _, entry := range entries {
		if !entry.IsDir() && legalName.MatchString(entry.Name()) {
			names = append(names, path.Join(folder, entry.Name()))
		}
	}
	if folder != "." {
		names = append(names, legalFiles(dir, path.Dir(folder))...)
	}
	return names
}
