package main

import (
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }
