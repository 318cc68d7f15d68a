//go:build unix

package main

import (
	"image"
	"regexp"
	"strings"
)

// largeDigits are the digits of a terminal with 24 rows, in five bands of three columns.
var largeDigits = map[string]rune{
	"####.##.##.####": '0', "##..#..#..#.###": '1', "###..#####..###": '2', "###..#.##..####": '3', "#.##.####..#..#": '4',
	"####..###..####": '5', "####..####.####": '6', "###..#..#..#..#": '7', "####.#####.####": '8', "####.####..####": '9',
}

var (
	styleOrCharacter = regexp.MustCompile(`\x1b\[[\d;:]*m|.`)
	styleParameter   = regexp.MustCompile(`[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+`)
)

// halfRows returns the text of a styled screen, and the colour of the upper and the lower half of each character.
func halfRows(styled string) (text [][]rune, colors map[image.Point]string) {
	ink, paper, reverse := "ink", "paper", false
	colors = map[image.Point]string{}
	for y, line := range strings.Split(styled, "\n") {
		text = append(text, nil)
		for _, token := range styleOrCharacter.FindAllString(line, -1) {
			if token[0] != '\x1b' {
				upper, lower := paper, paper
				switch {
				case reverse && token == "▄":
					upper = ink
				case reverse:
					upper, lower = ink, ink
				case token == "▄":
					lower = ink
				}
				colors[image.Pt(len(text[y]), 2*y)], colors[image.Pt(len(text[y]), 2*y+1)] = upper, lower
				text[y] = append(text[y], []rune(token)...)
				continue
			}
			for _, p := range styleParameter.FindAllString(token, -1) {
				switch {
				case p == "0":
					ink, paper, reverse = "ink", "paper", false
				case p == "7", p == "27":
					reverse = p == "7"
				case p == "39":
					ink = "ink"
				case p == "49":
					paper = "paper"
				case len(p) > 1 && p[0] == '3':
					ink = p[1:]
				case len(p) > 1 && p[0] == '4':
					paper = p[1:]
				}
			}
		}
	}
	return text, colors
}

// withNumerals returns the text of a styled screen, with each large number of up to three digits written in plain ones.
func withNumerals(styled string) string {
	text, colors := halfRows(styled)
	digitAt := func(x, y int) rune {
		var bands []byte
		face, ink := colors[image.Pt(x-1, y)], colors[image.Pt(x, y)]
		for i := range 5 * 7 { // the digit, and a margin around it
			dx, dy := i%5-1, i/5-1
			switch c, inside := colors[image.Pt(x+dx, y+dy)], image.Pt(dx, dy).In(image.Rect(0, 0, 3, 5)); {
			case inside && c == face:
				bands = append(bands, '.')
			case inside && c == ink:
				bands = append(bands, '#')
			case c != face:
				return 0
			}
		}
		return largeDigits[string(bands)]
	}
	for y := range 2 * len(text) {
		for x := 0; x < len(text[y/2]); x++ {
			for at := x; digitAt(x, y) != 0; at, x = at+1, x+4 {
				text[y/2][at] = digitAt(x, y)
			}
		}
	}
	var screen strings.Builder
	for _, line := range text {
		screen.WriteString(string(line) + "\n")
	}
	return screen.String()
}
