//go:build !js

package cli

import (
	"bytes"
	"fmt"
	"image/gif"
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/command/film"
	"github.com/puzzles/puzzles/cmd/internal/system/atomicfile"
)

// gifFlags turn a replay into a file.
type gifFlags struct {
	output       string
	from, pixels int
}

func (f *gifFlags) addTo(flags *pflag.FlagSet) {
	flags.StringVar(&f.output, "gif", "", fmt.Sprintf("write up to %v of it to `FILE`, an animated GIF", film.MaxLength))
	flags.IntVar(&f.from, "from", 0, "begin the GIF with move `N`, and not as early as still shows the end")
	flags.IntVar(&f.pixels, "pixels", film.DefaultPixels, fmt.Sprintf("the GIF's longer side, `N` from %d to %d", film.MinPixels, film.MaxPixels))
}

func (f *gifFlags) check(flags *pflag.FlagSet) error {
	for _, name := range []string{"from", "pixels"} {
		if flags.Changed(name) && !flags.Changed("gif") {
			return usagef("--%s needs --gif FILE", name)
		}
	}
	for _, name := range []string{"check", "gui", "renderer"} {
		if flags.Changed(name) && flags.Changed("gif") {
			return usagef("--gif and --%s ask for different things; keep one", name)
		}
	}
	switch {
	case flags.Changed("gif") && f.output == "":
		return usagef("--gif needs the name of a file")
	case flags.Changed("from") && f.from < 1:
		return usagef("--from must be 1 or more, not %d", f.from)
	case f.pixels < film.MinPixels || f.pixels > film.MaxPixels:
		return usagef("--pixels must be from %d to %d, not %d", film.MinPixels, film.MaxPixels, f.pixels)
	}
	return nil
}

func (f *gifFlags) write(cmd *cobra.Command, games catalog.Catalog, path string, theme themeFlag) error {
	r, err := openRecord(games, path)
	if err != nil {
		return err
	}
	style, moves := film.Style{Pixels: f.pixels}, r.Record.Len()
	if style.Theme, err = theme.or(""); err != nil {
		return err
	}
	if f.from > moves {
		return usagef("--from %d is past the record's end, at move %d", f.from, moves)
	}
	if !mayBecomeGIF(f.output) {
		return fmt.Errorf("%s already exists and is not a GIF; choose another name, or remove it first", f.output)
	}
	var b bytes.Buffer
	span, err := film.WriteGIF(&b, r, f.from, style)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if err := atomicfile.Write(f.output, b.Bytes()); err != nil {
		return err
	}
	part := ""
	if span.First > 1 || span.Last < moves {
		part = fmt.Sprintf(": moves %d to %d of %d. A GIF holds %v of play, and --from chooses where it begins", span.First, span.Last, moves, film.MaxLength)
	}
	_, err = fmt.Fprintf(plainText{cmd.OutOrStdout()}, "Wrote %s (%.2f MB)%s.\n", f.output, float64(b.Len())/1e6, part)
	return err
}

// mayBecomeGIF reports whether a path has nothing to lose but an earlier GIF.
func mayBecomeGIF(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return err != nil || info.Mode().IsRegular()
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	_, err = gif.DecodeConfig(file)
	return err == nil
}
