package notices

import (
	"path"
	"strings"
)

// A GoCommand runs go with more variables in its environment, and returns what it printed.
type GoCommand func(env []string, args ...string) ([]byte, error)

// OfSource gathers the notices of the programs that a pattern names, on platforms such
// as "linux/amd64". A library with no licence file is an error.
func OfSource(run GoCommand, pattern string, platforms ...string) (Set, error) {
	goroot, err := run(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	s := Set{}
	if err := s.addGo(strings.TrimSpace(string(goroot))); err != nil {
		return nil, err
	}
	for _, platform := range platforms {
		system, arch, _ := strings.Cut(platform, "/")
		const format = "{{with .Module}}{{if not .Main}}{{$.ImportPath}}\t{{.Path}}\t{{.Version}}\t{{.Dir}}{{end}}{{end}}"
		list, err := run([]string{"GOOS=" + system, "GOARCH=" + arch}, "list", "-deps", "-f", format, pattern)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(list)) {
			f := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
			pkg, m, dir := f[0], module{f[1], f[2]}, f[3]
			if err := s.addPackage(m, dir, path.Join(".", strings.TrimPrefix(pkg, m.path))); err != nil {
				return nil, err
			}
		}
	}
	return s, nil
}
