package look

import (
	"image/color"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/scene"
)

// The contrast that a tile's label needs, by WCAG.
const (
	LabelContrast = 3 // level AA for large text
	StarkContrast = 7 // level AAA, in the high-contrast theme
)

// IsStark reports whether a theme is the high-contrast one.
func IsStark(t scene.Theme) bool { return t.Name == highContrast.Name }

// ClearLabels makes the labels on a scene's boards easy to read, if the player chose the
// theme. A game's own theme keeps its colours, such as the classic ones of 2048.
func ClearLabels(s *scene.Scene) {
	if s.Theme.Auto {
		return
	}
	for i := range s.Boards {
		clearLabelsOn(&s.Boards[i], s.Theme)
	}
	if s.Menu == nil {
		return
	}
	for _, item := range s.Menu.Items {
		if item.Picture != nil {
			clearLabelsOn(item.Picture, s.Theme)
		}
	}
}

func clearLabelsOn(b *scene.Board, t scene.Theme) {
	one := func(l *match.Look) {
		if l.Label != "" {
			*l = withClearLabel(*l, t)
		}
	}
	all := func(layers ...[]scene.Sprite) {
		for _, sprites := range layers {
			for i := range sprites {
				one(&sprites[i].Look)
			}
		}
	}
	all(b.Floor, b.Items, b.Sprites, b.Covers)
	for _, r := range b.Regions {
		all(r.Sprites)
	}
	for _, stat := range b.Stats {
		if stat.Goal != nil {
			one(&stat.Goal.Look)
		}
		for i := range stat.Tiles {
			one(&stat.Tiles[i])
		}
	}
}

func withClearLabel(l match.Look, t scene.Theme) match.Look {
	least, powers := float64(LabelContrast), &VividPowers
	if IsStark(t) {
		least, powers = StarkContrast, &StarkPowers
	}
	if rank, ok := RankOf(l); ok {
		l.Color, l.Ink = powers.At(rank)
		return l
	}
	face := over(l.Color, t.Well)
	if Contrast(over(l.Ink, face), face) >= least {
		return l
	}
	var shade color.RGBA
	if shade, l.Ink = Legible(face, least); shade != face {
		l.Color = shade
	}
	return l
}

// Legible returns black or white ink for a face, and the nearest shade of the face on which that has some contrast.
func Legible(face color.RGBA, least float64) (shade, ink color.RGBA) {
	if Contrast(face, white) > Contrast(face, black) {
		return readable(face, black, least, white), white
	}
	return readable(face, white, least, black), black
}
