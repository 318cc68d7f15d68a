package render

import "time"

// A bot is where an [Opponent] stands in its game.
type bot struct {
	plan
	clock  time.Duration // the playing time of its last move
	failed bool
}

func (t *table) againstBot() bool { return t.rival != nil && t.rival.Bot != nil }

// raceWon reports whether the player or a bot has won a game without a score, where the first to do so wins.
func (t *table) raceWon() bool {
	return t.againstBot() && t.player().session.Game().Info().Unscored &&
		(t.seats[0].session.State().Won || t.seats[1].session.State().Won)
}

// botHasMoves reports whether the bot has a move to make before the time limit.
func (t *table) botHasMoves() bool {
	limit := t.player().session.Terms().Limit
	return !t.bot.failed && !t.seats[1].session.State().Over && (limit == 0 || t.bot.clock+t.rival.Bot.Pace <= limit)
}

// botPlaysOn reports whether the player is done and the bot may yet pass them, so
// that stopping while ahead wins nothing.
func (t *table) botPlaysOn() bool {
	return t.againstBot() && t.over() && !t.raceWon() && t.botHasMoves() &&
		t.seats[1].session.State().Score <= t.player().session.State().Score
}

// moveBot plays the bot's moves that are due and ready. Once the player is done, all are due.
func (t *table) moveBot(now time.Time) {
	rival, pace := t.seats[1], t.rival.Bot.Pace
	active := func() bool { return t.botPlaysOn() || !t.over() && t.botHasMoves() }
	if t.c.card != nil || !active() || !t.c.mayThink() {
		return
	}
	if !t.bot.begun() {
		t.bot.plan = t.c.newPlan(t.rival.Bot.Mover, rival.session, farAhead/4)
	}
	for active() {
		if wait := t.bot.clock + pace - t.player().session.Clock(); wait > 0 && !t.over() {
			t.c.wakeAfter(wait)
			return
		}
		step, ok := t.bot.take()
		if !ok {
			t.c.wakeAfter(frameTime)
			return
		}
		if step.err != nil {
			t.c.fail(step.err)
		}
		t.bot.clock, t.bot.failed = t.bot.clock+pace, step.err != nil || !rival.play(step.Move, false, now)
		if t.over() && !t.raceWon() {
			rival.view.show(rival.session.State())
		}
	}
	t.conclude(now)
}

// botsMargin says how early the bot passed a player who was done, if it did.
func (t *table) botsMargin() []string {
	if !t.againstBot() || t.bot.clock <= t.player().session.Clock() || !t.botHasMoves() || t.player().session.Terms().Limit == 0 {
		return nil
	}
	return []string{"It passed you with " + clockFace(t.player().session.Terms().Limit-t.bot.clock) + " to spare."}
}
