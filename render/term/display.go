package term

import (
	"image"
	"slices"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// A display draws scenes on a screen.
type display struct {
	screen   tcell.Screen
	palette  *palette
	ascii    bool
	cuts     cutCache
	pictures picturePalettes

	canvas
	theme     render.Theme // the scene's, fitted to the palette
	scroll    int          // the first item of a menu that is in sight
	scroller  scroller
	boards    []geometry
	frame     widget.Frame      // what the mouse can reach
	obstacles []widget.Obstacle // what a notice keeps off
	pager     noticePager
	glide     widget.Glide
	now       time.Time // of the frame
	shown     []cell    // the last frame, or empty
	tooSmall  bool      // whether that had no room for the scene

	link    *link             // or nil
	retry   time.Time         // when to try again, if the last frame was dropped
	rough   map[int]character // what the screen has, in the cells where that is not quite what is shown
	pending []update          // kept for its memory
}

func newDisplay(screen tcell.Screen) *display {
	charset := strings.ToUpper(strings.ReplaceAll(screen.CharacterSet(), "-", ""))
	return &display{
		screen: screen, palette: newPalette(depthOf(screen.Colors())), cuts: cutCache{}, rough: map[int]character{},
		// In East Asian settings blocks, lines and shapes are two columns wide.
		ascii: charset != "UTF8" || widthOf("▀") != 1,
	}
}

// hasPixels reports whether the screen can show the canvas's pixels one by one.
func (d *display) hasPixels() bool { return !d.ascii && d.palette.depth != noColor }

// forget makes the next frame a whole one.
func (d *display) forget() { d.shown = d.shown[:0] }

// show draws a scene, and sends it unless the terminal is behind.
func (d *display) show(scene render.Scene) {
	size := image.Pt(d.screen.Size())
	if size != d.size {
		d.forget()
	}
	allowance := d.allowance()
	if d.draw(d.withoutShake(scene, allowance), size); allowance > 0 {
		d.flush(allowance)
	}
}

// draw draws a scene on the canvas, from back to front.
func (d *display) draw(scene render.Scene, size image.Point) {
	d.theme, d.boards, d.obstacles = d.palette.theme(scene.Theme), nil, d.obstacles[:0]
	d.frame = widget.Frame{ScreenID: scene.ScreenID, Dialog: scene.Dialog != nil, Unit: characterSize, Repeating: widget.Repeating(scene.Buttons)}
	if d.theme.Auto {
		d.theme.Page = unpainted
	}
	d.reset(size, d.theme.Page)
	d.drawBackdrop(scene.Menu != nil)
	l, ok := arrange(scene, size, d.hasPixels())
	if d.tooSmall = !ok; d.tooSmall {
		d.pager = noticePager{}
		d.drawTooSmall(leastSize(scene, size), quitKey(scene))
		return
	}
	footer := l
	l, dialog := d.makeRoom(scene, l)
	d.scrollBoards(scene, l.boards)
	d.boards = l.boards
	for i, g := range l.boards {
		d.frame.Boards = append(d.frame.Boards, widget.Board{Area: g.area, CellAt: g.placeAt})
		d.drawFrame(scene.Boards[i], g, l)
		d.drawBoard(scene.Boards[i], g)
		d.drawRegions(i, scene.Boards[i], g)
	}
	switch {
	case l.columns > 0 && scene.Menu.Search != nil:
		d.drawPicker(scene, l)
	case l.columns > 0:
		d.drawGrid(scene, l)
	case scene.Menu != nil:
		d.drawMenu(scene, l)
	case !l.header.Empty():
		d.drawHeader(scene, l)
	}
	if l.scrolls() {
		scene.Legend = append(slices.Clip(scene.Legend), render.KeyHelp{Keys: "Shift+←↑↓→", Does: "scroll"})
	}
	if l.area != footer.area { // the boards may have moved into the legend's margin
		scene.Legend = nil
	}
	if s := scene.Sidebar; !l.sidebar.Empty() {
		d.drawSidebar(*s, l.sidebar)
	} else if s != nil && scene.Remark == "" {
		scene.Remark = s.Caption + d.glyph(glyph{" · ", " - "}) + s.Title
	}
	if !l.footer.Empty() {
		d.drawFooter(scene, footer)
	}
	for i, g := range l.boards {
		reach := d.clip
		if g.scrolls() {
			reach = g.tiles()
		}
		d.within(reach, func() { d.drawPlacing(scene.Boards[i], g) })
	}
	if scene.Panel != nil {
		d.drawPanel(*scene.Panel, l.panel)
	}
	if scene.Dialog != nil {
		d.drawDialog(*scene.Dialog, dialog, l)
	}
	d.drawNotice(scene.Notice, l)
}

// A glyph is a character, and what stands for it in ASCII.
type glyph struct{ unicode, ascii string }

func (d *display) glyph(g glyph) string {
	if d.ascii {
		return g.ascii
	}
	return g.unicode
}

var asciiArrows = strings.NewReplacer("←↑↓→", "Arrows", "←", "<", "↑", "^", "↓", "v", "→", ">")

// keys returns the names of some keys in characters that the screen has.
func (d *display) keys(names string) string {
	if d.ascii {
		return asciiArrows.Replace(names)
	}
	return names
}

// lines returns the border of a box, or of one that should stand out.
func (d *display) lines(strong bool) border {
	switch {
	case d.ascii && strong:
		return border{"#", "#", "#", "#", "=", "#"}
	case d.ascii:
		return border{"+", "+", "+", "+", "-", "|"}
	case strong:
		return border{"╔", "╗", "╚", "╝", "═", "║"}
	}
	return border{"╭", "╮", "╰", "╯", "─", "│"}
}
