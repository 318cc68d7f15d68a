package render

import "slices"

// More opens a dialog with all of a scene's buttons, for a screen that cannot show them.
const More Action = "more"

// chosen begins the actions of that dialog, which close it before they act.
const chosen = "chosen "

// Fewer returns no more than most of a scene's buttons. It keeps the first ones and
// the last, and puts one that sends [More] in place of the others.
func Fewer(buttons []Button, most int) []Button {
	if most = max(most, 2); len(buttons) <= most {
		return buttons
	}
	return slices.Concat(buttons[:most-2], []Button{{Label: "More", Action: More}}, buttons[len(buttons)-1:])
}

func (c *Controller) moreCard() *card {
	buttons := []Button{{Label: "Close", Key: c.settings.Keys.name(Pause), Action: resume}}
	for _, b := range c.screen.buttons() {
		if !b.Disabled && b.Action != Quit { // which is never dropped
			buttons = append(buttons, Button{Label: b.Label, Action: chosen + b.Action})
		}
	}
	return &card{Dialog: Dialog{Title: "More", Buttons: buttons}}
}
