//go:build !js

package cli

import (
	"io"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
)

func TestAFailureIsShownWithoutAConsole(t *testing.T) {
	t.Setenv("PUZZLES_HOME", t.TempDir())
	_, closed := io.Pipe()
	closed.Close()
	var alerts []string
	alert := func(message string) { alerts = append(alerts, message) }
	p := &program{games: catalog.New()}
	if code := p.runAndAlert([]string{"--version"}, closed, alert); code != 0 || alerts != nil {
		t.Errorf("success gives code %d and alerts %q", code, alerts)
	}
	if code := p.runAndAlert([]string{"nonesuch"}, closed, alert); code == 0 || len(alerts) != 1 || !strings.Contains(alerts[0], "nonesuch") {
		t.Errorf("an unknown game gives code %d and alerts %q", code, alerts)
	}
}
