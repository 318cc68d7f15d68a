package catalog_test

import (
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/match/jewels"
)

func TestAModUnderABundledNameGetsNoVariants(t *testing.T) {
	type mod struct{ jewels.Rules }
	if bundled, _ := catalog.New().Find("jewels"); len(bundled.Variants()) != 2 || !bundled.Featured {
		t.Errorf("jewels has the variants %v, and Featured %t", bundled.Variants(), bundled.Featured)
	}
	if own, _ := catalog.New(mod{}).Find("jewels"); own.Variants() != nil || own.Featured {
		t.Errorf("the mod has the variants %v, and Featured %t", own.Variants(), own.Featured)
	}
}
