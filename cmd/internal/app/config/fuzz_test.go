package config_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/app/config"
	"github.com/puzzles/puzzles/match"
)

func FuzzConfig(f *testing.F) {
	for _, seed := range []string{
		config.Default, "theme = 'dark'\nmute = TRUE\n[keys]\nleft = ['j']\n[2048]\nsize = [5, 4]\n",
		"jewels = {kinds = 4, mode = 'zen'}", "[[keys]]\nleft = [['j']]", "theme = \"\\u001b\"", "a.b.c = {",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, err := read(t, text)
		lines := 1 + strings.Count(text, "\n") + strings.Count(text, "\r")
		if fault, ok := errors.AsType[*match.SourceError](err); err != nil && (!ok || fault.Line > lines) {
			t.Errorf("%q names no place in the file", err)
		}
	})
}

func TestJustUnderAndJustOverTheLimits(t *testing.T) {
	var tables strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&tables, "[game%d]\n", i)
	}
	for _, c := range []struct{ under, more, refusal string }{
		{strings.Repeat("#", 1<<20), "#", "limit of 1 MiB"},
		{tables.String(), "[more]", "limit of 2000"},
		{"[keys]\n", "left = [{j = 1}]", "only words and numbers"},
	} {
		if _, err := read(t, c.under); err != nil {
			t.Error(err)
		}
		if _, err := read(t, c.under+c.more); err == nil || !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("got %v, want %q", err, c.refusal)
		}
	}
}
