package main

import (
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }
