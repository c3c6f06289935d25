package demo

import (
	"fmt"
	"iter"
	"slices"
	"sync"
	"time"
)

// A Job is a run in progress, as its routine sees it. Once nobody watches the run,
// Follow, Together, Each and Need do not return: the routine just ends there.
type Job[S any] struct {
	worker *worker
	tape   *tape[S]
	marks  []int // the steps that become frames
	step   int   // of the last frame
	begun  bool
}

// Show records a state at the current step: a demo's only one, or a last one with its scores.
func (j *Job[S]) Show(state S) {
	j.tape.add(j.step, state)
	j.begun = true
}

// Warnf says what went wrong with the run: that it diverged, stalled or accepted nothing.
func (j *Job[S]) Warnf(format string, args ...any) {
	j.worker.run.warn(fmt.Sprintf(format, args...))
}

// Follow runs a routine to its end, and returns its last state and step. Keep makes
// a lasting state of what the routine yields. It is called only for steps that become
// frames, which may be the last alone, so no result may depend on how often it is
// called. The steps of a second routine count on from those of the first.
func Follow[X, S any](j *Job[S], routine iter.Seq2[int, X], keep func(X) S) (last S, step int) {
	ends := Together(j, []iter.Seq2[int, X]{routine}, keep, func(only []S) S { return only[0] })
	return ends[0].State, ends[0].Step
}

// Together follows several routines side by side, on the runner's workers. Each frame
// is the merge of what was kept of them at one step; merge may hold on to its slice.
// A routine that ends early stays at its last state.
func Together[X, Y, S any](j *Job[S], routines []iter.Seq2[int, X], keep func(X) Y, merge func([]Y) S) (ends []Frame[Y]) {
	from, _ := slices.BinarySearch(j.marks, j.step)
	z := zipper[Y, S]{job: j, merge: merge, base: j.step, lanes: make([]lane[Y], len(routines))}
	j.worker.fork(len(routines), func(i int, w *worker) {
		var last X
		marks, step, kept := j.marks[from:], 0, false
		for n, x := range routines[i] {
			last, step, kept = x, n, false
			if len(marks) > 0 && z.base+n >= marks[0] {
				passed, _ := slices.BinarySearch(marks, z.base+n+1)
				z.push(i, Frame[Y]{n, keep(x)}, passed)
				marks, kept = marks[passed:], true
			}
			w.tick()
		}
		if !kept {
			z.push(i, Frame[Y]{step, keep(last)}, 1)
		}
		z.end(i)
	})
	for _, lane := range z.lanes {
		ends = append(ends, lane.last)
	}
	return ends
}

// Each calls do for 0 ≤ i < n, on the runner's workers. It is for pieces of a few milliseconds.
func Each[S any](j *Job[S], n int, do func(i int)) {
	j.worker.fork(n, func(i int, _ *worker) { do(i) })
}

// Need returns the last state of another demo's run. The wait is not counted in this run's time.
func Need[S, OtherK, OtherS any](j *Job[S], ask Ask[OtherK, OtherS]) OtherS {
	run, began := j.worker.run, time.Now()
	other := run.runner.Watch(ask.Request, run.rank())
	defer other.Release()
	j.worker.aside(func() {
		promoted := run.promoted
		for !other.Done() {
			select {
			case <-promoted:
				other.promote()
				promoted = nil
			case <-other.done:
			case <-run.stopped.Done():
				return
			}
		}
	})
	run.waited += time.Since(began)
	if err := other.Err(); err != nil {
		run.stop(err)
		j.worker.quitIfStopped()
	}
	frames := other.reel.(*typedReel[OtherK, OtherS]).all()
	return frames[len(frames)-1].State
}

// A zipper makes a frame as soon as every routine has reached its step.
type zipper[Y, S any] struct {
	mu    sync.Mutex
	job   *Job[S]
	merge func([]Y) S
	base  int
	lanes []lane[Y]
}

type lane[Y any] struct {
	waiting []Frame[Y]
	last    Frame[Y]
	ended   bool
}

// push adds a routine's state, once for each mark that it passed.
func (z *zipper[Y, S]) push(i int, frame Frame[Y], times int) {
	z.mu.Lock()
	defer z.mu.Unlock()
	for range times {
		z.lanes[i].waiting = append(z.lanes[i].waiting, frame)
	}
	z.zip()
}

func (z *zipper[Y, S]) end(i int) {
	z.mu.Lock()
	defer z.mu.Unlock()
	z.lanes[i].ended = true
	z.zip()
}

func (z *zipper[Y, S]) zip() {
	ahead := func(l lane[Y]) bool { return len(l.waiting) > 0 }
	behind := func(l lane[Y]) bool { return len(l.waiting) == 0 && !l.ended }
	for slices.ContainsFunc(z.lanes, ahead) && !slices.ContainsFunc(z.lanes, behind) {
		states, step := make([]Y, len(z.lanes)), 0
		for i := range z.lanes {
			lane := &z.lanes[i]
			if ahead(*lane) {
				lane.last, lane.waiting = lane.waiting[0], lane.waiting[1:]
			}
			states[i], step = lane.last.State, max(step, z.base+lane.last.Step)
		}
		if step > z.job.step || !z.job.begun {
			z.job.step = step
			z.job.Show(z.merge(states))
		}
	}
}
