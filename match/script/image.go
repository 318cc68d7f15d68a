package script

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"go.starlark.net/starlark"
)

// The limits of images: of one file, and of all of a script's together.
const (
	largestImage     = 2048 // pixels a side
	mostImagePixels  = 16 << 20
	largestTileImage = 512 // pixels a side, of what is drawn in a cell
)

// An imageArg is an argument that is "name.png", or ("name.png", x, y, w, h) for a part of it.
type imageArg struct {
	file string
	part image.Rectangle // or empty for the whole
}

func (a *imageArg) Unpack(v starlark.Value) error {
	if name, ok := starlark.AsString(v); ok && name != "" {
		*a = imageArg{file: name}
		return nil
	}
	items := listed(v)
	var x, y, w, h int32
	if starlark.UnpackPositionalArgs("", items, nil, 5, &a.file, &x, &y, &w, &h) != nil || a.file == "" || w < 1 || h < 1 {
		return fmt.Errorf(`%s is not an image; use "hero.png", or ("sheet.png", x, y, width, height)`, brief(v))
	}
	a.part = image.Rect(int(x), int(y), int(x)+int(w), int(y)+int(h))
	return nil
}

// namesImage reports whether a value is meant as an image, where a colour or a sprite could stand too.
func namesImage(v starlark.Value) bool {
	if items := listed(v); len(items) > 0 {
		v = items[0]
		if _, isNumber := items[len(items)-1].(starlark.Int); isNumber {
			return true
		}
	}
	name, _ := starlark.AsString(v)
	return slices.ContainsFunc([]string{".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg"}, func(ending string) bool {
		return strings.HasSuffix(strings.ToLower(name), ending)
	})
}

// images are the files that have been decoded. Looks are asked for from any goroutine.
type images struct {
	mu      sync.Mutex
	decoded map[string]*image.NRGBA // nil for one that cannot be used
	pixels  int
}

// picture returns an image of at most some pixels a side. If it cannot be had, that is
// reported for a line, and the result is nil.
func (r *Rules) picture(a imageArg, largest, line int) *image.NRGBA {
	whole := r.decoded(a.file, line)
	if whole == nil {
		return nil
	}
	part, size := a.part, whole.Rect.Size()
	if part.Empty() {
		part = whole.Rect
	}
	switch {
	case !part.In(whole.Rect):
		r.fileFault(a.file, line, hinted(
			fmt.Sprintf("is %dx%d pixels, so the part (%d, %d, %d, %d) lies outside it", size.X, size.Y, part.Min.X, part.Min.Y, part.Dx(), part.Dy()),
			"A part is x, y, width and height in pixels, from 0, 0 at the top left."))
	case max(part.Dx(), part.Dy()) > largest:
		r.fileFault(a.file, line, hinted(fmt.Sprintf("gives a cell %dx%d pixels, over the limit of %d a side", part.Dx(), part.Dy(), largest),
			`Make it smaller, or name a part: ("sheet.png", x, y, width, height).`))
	default:
		return whole.SubImage(part).(*image.NRGBA)
	}
	return nil
}

func (r *Rules) decoded(file string, line int) *image.NRGBA {
	data, ok := r.readFile(file, largestFile, line)
	if !ok {
		return nil
	}
	all, key := &r.images, cleanName(file)
	all.mu.Lock()
	defer all.mu.Unlock()
	if whole, known := all.decoded[key]; known {
		return whole
	}
	whole, err := decodePNG(data, mostImagePixels-all.pixels)
	if err != nil {
		r.fileFault(file, line, err)
	} else {
		all.pixels += whole.Rect.Dx() * whole.Rect.Dy()
	}
	if all.decoded == nil {
		all.decoded = map[string]*image.NRGBA{}
	}
	all.decoded[key] = whole
	return whole
}

// decodePNG looks at the size first, since a small file can claim a huge image.
func decodePNG(data []byte, pixelsLeft int) (*image.NRGBA, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	switch {
	case !bytes.HasPrefix(data, []byte("\x89PNG")):
		return nil, hinted("is not a PNG image", "Export it as a PNG; a new name is not enough.")
	case err != nil:
		return nil, damagedPNG(err)
	case max(config.Width, config.Height) > largestImage:
		return nil, hinted(fmt.Sprintf("is %dx%d pixels, over the limit of %d a side", config.Width, config.Height, largestImage), "Make it smaller.")
	case config.Width*config.Height > pixelsLeft:
		return nil, hinted(fmt.Sprintf("takes the game's images over the limit of %d megapixels in all", mostImagePixels>>20), "Use fewer or smaller images.")
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, damagedPNG(err)
	}
	whole, ok := decoded.(*image.NRGBA)
	if !ok {
		whole = image.NewNRGBA(decoded.Bounds())
		draw.Draw(whole, whole.Rect, decoded, whole.Rect.Min, draw.Src)
	}
	return whole, nil
}

func damagedPNG(err error) error {
	if format, ok := errors.AsType[png.FormatError](err); ok {
		err = errors.New(string(format))
	}
	return hinted("is a damaged PNG image: "+err.Error(), "Export it again.")
}

// decodeImages decodes the images of a script that has just been loaded, outside the guards of
// any call. A damaged one that is named in full so shows at once, and not only when its tile appears.
func (r *Rules) decodeImages() {
	for _, finish := range r.pending {
		finish()
	}
	r.pending = nil
	if r.files.folder == nil {
		return
	}
	for _, text := range slices.Sorted(maps.Keys(r.files.lines)) {
		if !strings.HasSuffix(fold(text), imageExtension) || !fs.ValidPath(cleanName(text)) {
			continue
		}
		if _, err := fs.Stat(r.files.folder, spelling(r.files.folder, cleanName(text))); err == nil {
			r.decoded(text, r.line)
		}
	}
}
