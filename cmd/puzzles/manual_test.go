//go:build !js

package main

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

var (
	fencedCode  = regexp.MustCompile("(?ms)^```.*?^```")
	inlineCode  = regexp.MustCompile("`[^`\n]*`")
	linkTarget  = regexp.MustCompile(`(?:\]\(|src=")([^)"]+)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
	// An example that declares a game is a whole script. Any other is a part of one.
	wholeScript = regexp.MustCompile("(?s)```python\n((?:[^`]*\n)?game\\([^`]*)```")
)

// manualPages returns the paths of the README and of the pages in docs, from the top of the project.
func manualPages() []string {
	pages := []string{"README.md"}
	for _, page := range must(filepath.Glob("../../docs/*.md")) {
		pages = append(pages, "docs/"+filepath.Base(page))
	}
	return pages
}

// linksOf returns where a page's links and images lead within the project, as "docs/playing.md#keys".
func linksOf(t *testing.T, page string) (links []string) {
	t.Helper()
	prose := inlineCode.ReplaceAllString(fencedCode.ReplaceAllString(readProjectFile(t, page), ""), "")
	for _, m := range linkTarget.FindAllStringSubmatch(prose, -1) {
		if target := m[1]; strings.HasPrefix(target, "#") {
			links = append(links, page+target)
		} else if !strings.Contains(target, "://") {
			links = append(links, path.Join(path.Dir(page), target))
		}
	}
	return links
}

// anchorsOf returns the anchors that GitHub gives to a page's headings.
func anchorsOf(t *testing.T, page string) (anchors []string) {
	t.Helper()
	for _, m := range heading.FindAllStringSubmatch(fencedCode.ReplaceAllString(readProjectFile(t, page), ""), -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(m[1]), ""), " ", "-"))
	}
	return anchors
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	for _, page := range manualPages() {
		for _, link := range linksOf(t, page) {
			file, anchor, hasAnchor := strings.Cut(link, "#")
			if _, err := os.Stat(filepath.Join("..", "..", file)); err != nil {
				t.Errorf("%s links to %s, which is missing", page, file)
			} else if hasAnchor && !slices.Contains(anchorsOf(t, file), anchor) {
				t.Errorf("%s links to %s, but that page has no such heading", page, link)
			}
		}
	}
}

func TestTheManualsIndexListsEveryPage(t *testing.T) {
	const index = "docs/README.md"
	listed := append(linksOf(t, index), index, "README.md")
	for _, page := range manualPages() {
		if !slices.Contains(listed, page) {
			t.Errorf("%s does not list %s", index, page)
		}
	}
}

func TestTheManualsGamesPlay(t *testing.T) {
	program, w, played := rig.Build(t, "cmd/puzzles"), newWorkDir(t), 0
	for _, page := range manualPages() {
		if page == "docs/tutorial.md" { // its examples build on each other
			continue
		}
		for _, m := range wholeScript.FindAllStringSubmatch(readProjectFile(t, page), -1) {
			played++
			w.save("example.star", m[1])
			if out, problems, code := w.try(program, "", "check", "example.star", "--games", "2", "--max-moves", "30"); problems != "" || code != 0 {
				t.Errorf("%s has\n%s\nof which check says:\n%s%s", page, m[1], out, problems)
			}
		}
	}
	if played == 0 {
		t.Error("found no game in the manual")
	}
}

func TestTheManualShowsARealFault(t *testing.T) {
	program, w := rig.Build(t, "cmd/puzzles"), newWorkDir(t)
	w.save("mygame.star", "game('T', size=4)\n\ndef on_tap(g, p):\n    g[p + RIGHT] = 2\n")
	shown := codeBlocks(t, readProjectFile(t, "docs/checking.md"), "text")[0]
	if _, report, _ := w.try(program, "", "check", "mygame.star"); !strings.HasPrefix(report, shown) {
		t.Errorf("check reports otherwise than the page shows:\n%s", report)
	}
}
