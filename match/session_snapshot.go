package match

import "slices"

// snapshotCells is about the most cells in all the snapshots of a record, however long it is.
const snapshotCells = 200_000

// A snapshot is the position after some number of a session's moves.
type snapshot struct {
	played int
	state  State
}

// arrive steps forward to next, and keeps a snapshot of it if the last snapshot is far behind.
func (s *Session) arrive(next State) {
	// Large boards and real-time games have fewer snapshots, so that memory grows alike for all.
	area := next.Board.Size().Area()
	apart := max(64, area/4)
	if s.game.realTime() {
		s.checkTiming()
		apart = 1024
	}
	apart = max(apart, s.history.len/(snapshotCells/max(area, 1)))
	s.state = next
	s.played++
	if s.played >= s.snapshots[len(s.snapshots)-1].played+apart {
		s.takeSnapshot()
	}
}

// takeSnapshot keeps the current position, if it lies past the last snapshot.
func (s *Session) takeSnapshot() {
	if s.played > s.snapshots[len(s.snapshots)-1].played {
		s.snapshots = append(s.snapshots, snapshot{s.played, s.state})
		s.logSnapshot(s.state)
	}
}

// snapshotAt returns the index of the last snapshot at or before a number of moves.
func (s *Session) snapshotAt(played int) int {
	after, _ := slices.BinarySearchFunc(s.snapshots, played+1, func(m snapshot, n int) int { return m.played - n })
	return after - 1
}

// seek goes to the position after a number of history's moves.
func (s *Session) seek(played int) error {
	reached, err := s.replayTo(played)
	if err == nil {
		s.state, s.played = reached.state, played
	}
	return err
}

// replayTo returns the position after a number of history's moves or, with an
// error, the one before the move that failed.
func (s *Session) replayTo(played int) (at snapshot, err error) {
	for at = s.snapshots[s.snapshotAt(played)]; at.played < played; at.played++ {
		if at.state, err = s.game.Next(at.state, s.history.at(at.played).Move); err != nil {
			return at, s.moveError(at.played, err)
		}
	}
	return at, nil
}
