package screens

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/ui"
)

// This file settles which keys type in the picker. Once a search has begun, all letters do. Before
// that, a letter that steers, quits or mutes still does so, unless what follows makes it part of a name.

const (
	// wordPause is the longest pause between two letters of a word. It keeps quitting under a second.
	wordPause = 800 * time.Millisecond
	// leastSteered is how many steering letters in a row must spell a name: "wa" may be two steps.
	leastSteered = 3
	mostLetters  = 24
	searchKey    = "/"
)

// A search is what the player has typed to find a game.
type search struct {
	text   string
	active bool // whether all letters go into text

	steered  string       // the latest letters that moved the focus
	held     input.Action // of the only letter of text, to be done if no other follows
	lastTime time.Time    // of a letter
}

type (
	typeLetter   string   // the command of a character's key
	eraseLetter  struct{} // of Backspace
	toggleSearch struct{} // starts a search, or clears it
)

// SearchKey implements [ui.Searcher].
func (p *Picker) SearchKey(k input.Key) ui.Command {
	r, size := utf8.DecodeRuneInString(string(k))
	action, _ := ui.Keys(p.host).Action(ui.Keys(p.host).Plain(k))
	switch active := p.search.active; {
	case active && k == input.KeyEscape, !active && k == searchKey:
		return toggleSearch{}
	case active && k == input.KeyBackspace:
		return eraseLetter{}
	case p.search.text != "" && k == input.KeySpace:
		return typeLetter(" ")
	case size != len(k) || !unicode.IsGraphic(r):
		return nil
	case action == input.Help && !unicode.IsLetter(r), !active && (action == input.Help || action == input.Pick):
		return nil
	}
	return typeLetter(k)
}

func (p *Picker) typeLetter(letter string) {
	s, keys := &p.search, ui.Keys(p.host)
	action, _ := keys.Action(keys.Plain(input.Key(letter)))
	held, steered := s.held, s.steered
	if p.host.Now().Sub(s.lastTime) > wordPause {
		steered = ""
	}
	s.held, s.steered, s.lastTime = "", "", p.host.Now()
	_, steers := keyboard.Directions[action]
	switch {
	case held != "" && (action == held || action == input.Quit) && !p.begins(s.text+letter): // the player will not wait
		p.find("", false)
		p.host.Do(action)
	case s.active:
		if utf8.RuneCountInString(s.text) < mostLetters {
			p.find(s.text+letter, true)
		}
	case steers && utf8.RuneCountInString(steered)+1 < leastSteered, steers && !p.begins(steered+letter):
		s.steered = steered + letter
		p.act(action)
	case steered != "" && p.begins(steered+letter):
		p.find(steered+letter, true)
	case action != input.Quit && action != input.Mute:
		p.find(p.spelled(steered, letter), true)
	case p.begins(letter):
		p.find(letter, true)
		s.held = action
	default:
		p.host.Do(action)
	}
}

// spelled returns a letter after as many of the steering letters before it as spell the start of a name.
// If none do, it is after all of them, unless they are more than a word would have.
func (p *Picker) spelled(steered, letter string) string {
	for i := range steered {
		if p.begins(steered[i:] + letter) {
			return steered[i:] + letter
		}
	}
	if p.begins(letter) || utf8.RuneCountInString(steered) > leastSteered {
		return letter
	}
	return steered + letter
}

// doHeldLetter does what a lone letter is bound to, once it is clear that no other follows.
func (p *Picker) doHeldLetter() {
	action, left := p.search.held, wordPause-p.host.Now().Sub(p.search.lastTime)
	switch {
	case action == "":
	case left > 0:
		p.host.WakeAfter(left)
	default:
		p.search.held = ""
		p.find("", false)
		p.host.Do(action)
	}
}

// begins reports whether some text is the start of a word by which a game is found.
func (p *Picker) begins(text string) bool {
	return slices.ContainsFunc(p.listings, func(l *listing) bool { return l.fit(text) >= beginsGroup })
}

// A fit says how well a game matches a search. A greater one is better.
type fit int

const (
	noFit fit = iota
	scattered
	beginsGroup
	beginsWord
	beginsTitle
	whole
)

// fit compares a text with a game's title, name and group, in any letter case.
func (l *listing) fit(text string) fit {
	text = strings.ToLower(strings.TrimSpace(text))
	title, name, group := strings.ToLower(l.Title), strings.ToLower(l.name), strings.ToLower(l.group.String())
	if l.Featured {
		group += " " + strings.ToLower(featured.String())
	}
	// Only a word's start counts in a group, or "l" and "in" would find nearly all games.
	lacks := func(word string) bool {
		return !strings.Contains(title+" "+name, word) && !strings.Contains(" "+group, " "+word)
	}
	switch {
	case slices.ContainsFunc(strings.Fields(text), lacks):
		return noFit
	case title == text:
		return whole
	case strings.HasPrefix(title, text):
		return beginsTitle
	case strings.Contains(" "+title+" "+name, " "+text):
		return beginsWord
	case strings.Contains(" "+group, " "+text):
		return beginsGroup
	}
	return scattered
}
