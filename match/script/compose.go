//go:build !js

package script

import "golang.org/x/text/unicode/norm"

// compose joins each letter with its accents, as Unicode's form NFC does.
func compose(text string) string { return norm.NFC.String(text) }
