//go:build !js

package scoredb

import _ "modernc.org/sqlite" // the driver, which does not build for a browser
