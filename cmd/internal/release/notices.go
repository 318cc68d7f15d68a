package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	platforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64", "js/wasm"}
	legalName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-_][\w-]+)?(\.md|\.txt)?$`)
)

// The Go fonts keep their licence in a file that is not named as one.
const fonts, fontLicence = "golang.org/x/image/font/gofont/", "font/gofont/ttfs/README"

// notices gathers the licences of all that is linked into any program, on any platform.
func notices() ([]byte, error) {
	root, err := output(nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	files := map[string]string{"Go": filepath.Join(strings.TrimSpace(string(root)), "LICENSE")} // by heading
	if _, err := os.Stat(files["Go"]); err != nil {
		files["Go"] = filepath.Join(files["Go"], "..", "..", "LICENSE") // where Homebrew keeps it
	}
	for _, platform := range platforms {
		system, arch, _ := strings.Cut(platform, "/")
		const format = "{{with .Module}}{{if not .Main}}{{$.ImportPath}}\t{{.Path}}\t{{.Version}}\t{{.Dir}}{{end}}{{end}}"
		list, err := output([]string{"GOOS=" + system, "GOARCH=" + arch}, "go", "list", "-deps", "-f", format, "./cmd/puzzles...")
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(list)) {
			f := strings.Split(strings.TrimSpace(line), "\t")
			pkg, module, version, dir := f[0], f[1], f[2], f[3]
			names := legalFiles(dir, path.Join(".", strings.TrimPrefix(pkg, module)))
			if len(names) == 0 {
				return nil, fmt.Errorf("%s has no licence file", module)
			}
			if strings.HasPrefix(pkg, fonts) {
				names = append(names, fontLicence)
			}
			for _, name := range names {
				files[fmt.Sprintf("%s %s: %s", module, version, name)] = filepath.Join(dir, name)
			}
		}
	}
	b := bytes.NewBufferString("These programs, and the pages that they export, contain the following work of others.\n")
	for _, heading := range slices.Sorted(maps.Keys(files)) {
		text, err := os.ReadFile(files[heading])
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(b, "\n%[1]s\n%[2]s\n%[1]s\n\n%[3]s\n", strings.Repeat("=", 79), heading, bytes.TrimRight(text, "\r\n"))
	}
	return b.Bytes(), nil
}

// legalFiles returns the licences and notices in a folder of a module, and in those above it.
func legalFiles(module, folder string) (names []string) {
	entries, _ := os.ReadDir(filepath.Join(module, folder)) // go list has just read it
	for _, entry := range entries {
		if !entry.IsDir() && legalName.MatchString(entry.Name()) {
			names = append(names, path.Join(folder, entry.Name()))
		}
	}
	if folder != "." {
		names = append(names, legalFiles(module, path.Dir(folder))...)
	}
	return names
}
