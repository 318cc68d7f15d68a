package notices

import (
	"bytes"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Places are where the licences of a built program may be found. Any may be empty.
type Places struct {
	Known       Set    // gathered earlier, perhaps on another machine
	GoRoot      string // of an installed Go
	ModuleCache string
	Source      string // the folder of the program's go.mod
}

// project is this module, which needs no notice unless it has a licence.
const project = "github.com/puzzles/puzzles"

// notFound stands for the file's name in the heading of a licence that was in none of the places.
const notFound = ": licence not found"

// OfProgram gathers the notices of a built program, which names its libraries itself.
// One whose licence is not found is still listed, and [Set.Missing] names it.
func OfProgram(program []byte, places Places) Set {
	s := Set{}
	if places.GoRoot == "" || s.addGo(places.GoRoot) != nil {
		s[goHeading] = places.Known[goHeading]
	}
	if s[goHeading] == "" {
		s[goHeading] = goElsewhere
	}
	for _, lib := range libraries(program) {
		found := Set{}
		for heading, text := range places.Known {
			if strings.HasPrefix(heading, lib.String()+": ") && !strings.HasSuffix(heading, notFound) {
				found[heading] = text
			}
		}
		for _, dir := range places.dirsOf(lib) {
			for _, folder := range linkedFolders(program, lib.path) {
				_ = found.addPackage(lib.module, dir, folder) // it may be in another place
			}
		}
		if len(found) == 0 && lib.path != project {
			found[lib.String()+notFound] = "See https://pkg.go.dev/" + lib.source.path + "?tab=licenses"
		}
		maps.Copy(s, found)
	}
	return s
}

const goElsewhere = "See https://go.dev/LICENSE"

// Missing returns the names of what the set lists without its licence.
func (s Set) Missing() (names []string) {
	for heading, text := range s {
		if name, missing := strings.CutSuffix(heading, notFound); missing || text == goElsewhere {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// A library is a module as a program imports it.
type library struct {
	module
	source module // what was built in its place, if go.mod replaces it with another
	folder string // or the folder that replaces it
}

// buildInfoStart begins the text that the go command leaves in a program, which
// debug.BuildInfo describes. Package debug/buildinfo cannot find it in WebAssembly.
var (
	buildInfoStart = []byte("\x30\x77\xaf\x0c\x92\x74\x08\x02\x41\xe1\xc1\x07\xe6\xd6\x18\xe6path\t")
	dependency     = regexp.MustCompile(`\ndep\t(\S+)\t(\S+).*(?:\n=>\t([^\t\n]+)\t(\S+))?`)
)

func libraries(program []byte) (libs []library) {
	_, info, _ := bytes.Cut(program, buildInfoStart)
	info, _, _ = bytes.Cut(info, []byte("\nbuild\t"))
	for _, f := range dependency.FindAllStringSubmatch(string(info), -1) {
		m, replacement := module{f[1], f[2]}, module{f[3], f[4]}
		switch replacement.version {
		case "":
			libs = append(libs, library{module: m, source: m})
		case "(devel)":
			libs = append(libs, library{module: m, source: m, folder: replacement.path})
		default:
			libs = append(libs, library{module: m, source: replacement})
		}
	}
	return libs
}

var capital = regexp.MustCompile(`[A-Z]`)

// dirsOf returns the folders that may hold a library's source.
func (p Places) dirsOf(lib library) []string {
	switch {
	case filepath.IsAbs(lib.folder):
		return []string{lib.folder}
	case lib.folder != "":
		return []string{filepath.Join(p.Source, lib.folder)}
	}
	dirs := []string{filepath.Join(p.Source, "vendor", lib.path)}
	if p.ModuleCache != "" {
		// The cache writes "A" as "!a", for file systems that ignore case.
		name := strings.ToLower(capital.ReplaceAllString(lib.source.path+"@"+lib.source.version, "!$0"))
		dirs = append(dirs, filepath.Join(p.ModuleCache, name))
	}
	return dirs
}

// linkedFolders returns the top of a module, and each folder of it that has code in
// a program. A program holds its functions' names, such as "module/folder.Func".
func linkedFolders(program []byte, modulePath string) []string {
	folders := map[string]bool{".": true}
	for rest := range bytes.SplitSeq(program, []byte(modulePath+"/")) {
		end := bytes.IndexFunc(rest, func(r rune) bool { return r == '.' || r <= ' ' || r > '~' })
		if folder := string(rest[:max(end, 0)]); filepath.IsLocal(folder) {
			folders[path.Clean(folder)] = true
		}
	}
	return slices.Collect(maps.Keys(folders))
}
