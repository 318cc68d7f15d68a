package scene

// A Dialog is a card with a message and some choices: help, a pause, a win.
type Dialog struct {
	Mood    Mood
	Place   DialogPlace
	Title   string
	Stars   Stars      // below the title
	Text    []string   // paragraphs, for the renderer to wrap
	Keys    []KeyHelp  // a table below the text
	Field   *TextField // below the text, or nil
	Buttons []Button
	Focus   int     // the button that Enter presses
	Reveal  float64 // runs from 0 to 1 as the dialog comes in
}

// A DialogPlace says where a [Dialog] goes. A renderer may put any dialog over the boards.
type DialogPlace uint8

// The places of a dialog.
const (
	OverBoards   DialogPlace = iota // which are veiled
	BesideBoards                    // which stay in full view if the screen has any other room
	WholeScreen                     // as a title or an ending does; the first board is its picture
)

// Stars say how well a level was played. With the zero value, none are shown.
type Stars struct{ Earned, Of int }

// A Mood is the tone of a [Dialog].
type Mood uint8

// The moods.
const (
	Plain Mood = iota
	Triumph
	Defeat
)

// A TextField is a line that the player types in. Typing adds to its end.
type TextField struct {
	Text     string
	Limit    int  // the most characters
	Selected bool // whether the text is only an offer, which typing replaces
}
