package ui

// A QuitAsker is a [Screen] that may have work which quitting would leave undone. It need not be on top.
type QuitAsker interface {
	// QuitDialog returns what to ask first, or nil. Quitting again while it is open quits.
	QuitDialog() *Dialog
}

// quit stops, unless a screen has a question first. It then goes back to that screen.
func (s *Stack) quit() {
	if top := s.Dialogs().Top(); top == nil || !top.asksToQuit {
		for i, open := range s.screens {
			asker, ok := open.screen.(QuitAsker)
			if !ok {
				continue
			}
			if d := asker.QuitDialog(); d != nil {
				for len(s.screens) > i+1 {
					s.Pop(Back{})
				}
				d.asksToQuit = true
				s.Dialogs().Open(d)
				return
			}
		}
	}
	s.Stop()
}
