package widget

import "github.com/puzzles/puzzles/render/scene"

// IsAbsent reports whether a stat that comes and goes has nothing to show now. Its place stays empty.
func IsAbsent(s scene.Stat) bool { return s.Occasional && s.Value == scene.NoValue }
