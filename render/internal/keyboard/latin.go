package keyboard

import "unicode"

// GreekQuestionMark is what the Greek layout has in the place of q. Systems send it
// as a semicolon, so only a renderer that can tell the layout puts this in its stead.
const GreekQuestionMark = '\u037E'

// places pairs the letters of each layout with the US keys in their places. Where
// layouts disagree about a letter, as the phonetic ones do with Russian, it is listed once.
var places = [...]struct{ letters, keys string }{
	{"ёйцукенгшщзхъфывапролджэячсмитьбю", "`qwertyuiop[]asdfghjkl;'zxcvbnm,."}, // Russian
	{"іїєґ", `s]'\`},         // Ukrainian
	{"ў", "o"},               // Belarusian
	{"әңғүұқөһ", "245890-="}, // Kazakh
	{"љњђјћџѓќ", "qw]j'x]'"}, // Serbian and Macedonian
	{string(GreekQuestionMark) + "ςερτυθιοπασδφγηξκλζχψωβνμ", "qwertyuiopasdfghjklzxcvbnm"},
}

var latin = func() map[rune]rune {
	latin := map[rune]rune{}
	for _, layout := range places {
		for i, letter := range []rune(layout.letters) {
			latin[letter] = rune(layout.keys[i])
		}
	}
	return latin
}()

// Latin returns the key of a US keyboard, in lower case, that is in the place of a
// Cyrillic or Greek letter of either case. For any other character it returns r and false.
func Latin(r rune) (rune, bool) {
	if key, ok := latin[unicode.ToLower(r)]; ok {
		return key, true
	}
	return r, false
}
