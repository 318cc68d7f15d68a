// Package version says which release a program is.
package version

import "runtime/debug"

// release is set by the linker in release builds.
var release string

// String returns the version, as --version prints it.
func String() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "0.0.0-dev"
}
