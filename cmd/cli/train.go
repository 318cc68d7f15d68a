//go:build !js

package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/puzzles/puzzles/cmd/internal/command/progress"
	"github.com/puzzles/puzzles/cmd/internal/system/atomicfile"
	"github.com/puzzles/puzzles/match/bot"
)

// A training is one run of the train command.
type training struct {
	output            string
	moves, rate, step float64
	jobs              int
	endgame           bool
}

func trainCommand() *cobra.Command {
	var t training
	cmd := &cobra.Command{
		Use:   "train",
		Short: "Train a network for the 2048 bot",
		Long: "Train a network for the 2048 bot. A checkpoint beside the output is written every minute\n" +
			"and on Ctrl-C, and the same command goes on from it.",
		Example: "  puzzles train --moves 1e8 -o mine.net\n  puzzles sim 2048 --network mine.net",
		Args:    arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if t.endgame && !cmd.Flags().Changed("output") {
				t.output = "2048-endgame.net"
			}
			if err := t.check(); err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			return t.run(ctx, plainText{cmd.OutOrStdout()})
		},
	}
	flags := cmd.Flags()
	flags.StringVarP(&t.output, "output", "o", "2048.net", "write the network to `FILE`")
	flags.BoolVar(&t.endgame, "endgame", false, "train the network for boards with many tiles from 512 up, by default to 2048-endgame.net")
	flags.Float64Var(&t.moves, "moves", 1e9, "stop once it has learnt from `N` moves, those of earlier runs included")
	flags.Float64Var(&t.rate, "rate", 1, "learn at this `RATE`, up to 1; a last stretch at 0.2 polishes")
	flags.Float64Var(&t.step, "step", 16, "round weights to multiples of `N` points; more gives a smaller, weaker network")
	flags.IntVar(&t.jobs, "jobs", runtime.NumCPU(), "use `N` cores")
	return cmd
}

func (t training) check() error {
	switch {
	case !(t.moves >= 1 && t.moves <= 1e15):
		return usagef("--moves must be from 1 to 1e15, not %g", t.moves)
	case !(t.rate > 0 && t.rate <= 1):
		return usagef("--rate must be above 0 and at most 1, not %g", t.rate)
	case !(t.step >= 1 && t.step <= 1024):
		return usagef("--step must be from 1 to 1024, not %g", t.step)
	}
	return checkJobs(t.jobs)
}

func checkJobs(jobs int) error {
	if jobs < 1 || jobs > 1024 {
		return usagef("--jobs must be from 1 to 1024, not %d", jobs)
	}
	return nil
}

func (t training) checkpoint() string { return t.output + ".checkpoint" }

func (t training) run(ctx context.Context, out io.Writer) error {
	if _, err := readNetwork(t.output); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%w; choose another file", err)
	}
	trainer, err := t.resume()
	if err == nil {
		err = writeThrough(t.checkpoint(), trainer.WriteCheckpoint) // so that a bad path shows now
	}
	if err != nil {
		return err
	}
	const round = 5_000_000
	total, saved, score := int64(t.moves), time.Now(), math.NaN()
	bar := progress.New(max(total-trainer.Moves(), 1), "Training")
	for trainer.Moves() < total && ctx.Err() == nil {
		before := trainer.Moves()
		score = trainer.Train(ctx, min(total-before, round*int64(t.jobs)), t.rate, t.jobs)
		bar.Describe("Its games " + t.result(score))
		_ = bar.Add64(min(trainer.Moves(), total) - before) // a bar that cannot be drawn is no reason to stop
		if time.Since(saved) > time.Minute {
			if saved, err = time.Now(), writeThrough(t.checkpoint(), trainer.WriteCheckpoint); err != nil {
				return err
			}
		}
	}
	_ = bar.Finish()
	if err := errors.Join(writeThrough(t.checkpoint(), trainer.WriteCheckpoint),
		writeThrough(t.output, func(w io.Writer) error { return trainer.WriteNetwork(w, t.step) })); err != nil {
		return err
	}
	fmt.Fprintf(out, "Wrote %s, which has learnt from %d moves.\n", t.output, trainer.Moves())
	if !math.IsNaN(score) {
		fmt.Fprintf(out, "Looking one move ahead, its last games %s.\n", t.result(score))
	}
	if ctx.Err() != nil {
		fmt.Fprintln(out, "The same command goes on from here.")
	}
	return nil
}

// result says how games with that mean score went.
func (t training) result(score float64) string {
	if t.endgame {
		return fmt.Sprintf("made 32768 %.0f%% of the time", 100*score)
	}
	return fmt.Sprintf("scored %.0f on average", score)
}

func (t training) resume() (*bot.Trainer, error) {
	newTrainer := bot.NewTrainer
	if t.endgame {
		newTrainer = bot.NewEndgameTrainer
	}
	file, err := os.Open(t.checkpoint())
	if errors.Is(err, fs.ErrNotExist) {
		return newTrainer(nil)
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	trainer, err := newTrainer(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w; move it away to train afresh", t.checkpoint(), err)
	}
	return trainer, nil
}

// writeThrough replaces a file with what write gives, whole or not at all.
func writeThrough(path string, write func(io.Writer) error) error {
	var data bytes.Buffer
	if err := write(&data); err != nil {
		return err
	}
	return atomicfile.Write(path, data.Bytes())
}
