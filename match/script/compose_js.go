package script

import "syscall/js"

// compose joins each letter with its accents, as Unicode's form NFC does. The browser has the tables, so a page need not.
func compose(text string) string {
	return js.Global().Get("String").New(text).Call("normalize", "NFC").String()
}
