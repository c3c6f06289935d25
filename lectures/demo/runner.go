package demo

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// A Rank is whose run it is.
type Rank uint8

// The ranks. Guests share all cores but one, and their runs are limited in time.
const (
	Host Rank = iota
	Guest
)

const (
	// budget is the memory for finished runs that nobody watches.
	budget = 6 << 20
	// overhead is counted for each run beside its frames, which bounds their number.
	overhead = 8 << 10
)

// serials tell runs apart, across runners too.
var serials atomic.Uint64

// A Runner computes requests off the caller's goroutine, and shares them among watchers.
type Runner struct {
	cores, guestCores chan struct{}
	detail            int          // how many times a demo's usual frames are kept
	owed              atomic.Int64 // nanoseconds that guests have used outside their runs

	mu    sync.Mutex
	runs  map[Request]*Run
	idle  int     // bytes of the finished runs that nobody watches
	floor float64 // the worth of the last run that was dropped
}

// NewRunner returns a runner that keeps frames to play.
func NewRunner() *Runner {
	cores := runtime.GOMAXPROCS(0)
	return &Runner{cores: make(chan struct{}, cores), guestCores: make(chan struct{}, max(cores-1, 1)), detail: 1, runs: map[Request]*Run{}}
}

// NewResultsRunner returns a runner that keeps only where each routine ends.
func NewResultsRunner() *Runner {
	r := NewRunner()
	r.detail = 0
	return r
}

// NewTraceRunner returns a runner that keeps far more frames than playing needs: every step of most runs.
func NewTraceRunner() *Runner {
	r := NewRunner()
	r.detail = 25
	return r
}

// Watch returns the request's run, started if need be. The caller must Release it.
func (r *Runner) Watch(request Request, rank Rank) *Run {
	r.mu.Lock()
	defer r.mu.Unlock()
	run, known := r.runs[request]
	if !known {
		run = newRun(r, request, serials.Add(1))
		r.runs[request] = run
		defer func() { go run.compute() }()
	}
	if rank == Host {
		run.promote()
	}
	if run.watchers++; run.watchers == 1 {
		r.idle -= run.bytes
	}
	return run
}

// Charge takes time that a guest has used elsewhere, as in drawing, from the guests' runs.
func (r *Runner) Charge(used time.Duration) { r.owed.Add(int64(used)) }

// Finish runs a request to its end. The run stays readable.
func (r *Runner) Finish(ctx context.Context, request Request) (*Run, error) {
	run := r.Watch(request, Host)
	defer run.Release()
	return run, run.Wait(ctx)
}

// Release ends one watch. An unfinished run stops when its last watcher leaves.
func (r *Run) Release() {
	runner := r.runner
	runner.mu.Lock()
	defer runner.mu.Unlock()
	if r.watchers--; r.watchers > 0 || runner.runs[r.Request] != r {
		return
	}
	if !r.Done() {
		r.stop(context.Canceled)
		delete(runner.runs, r.Request)
		return
	}
	r.worth = runner.floor + r.took.Seconds()/float64(r.bytes)
	runner.idle += r.bytes
	runner.shed()
}

func (r *Runner) finished(run *Run) {
	bytes := overhead + run.reel.size()
	r.mu.Lock()
	defer r.mu.Unlock()
	run.bytes = bytes
	if run.err != nil && r.runs[run.Request] == run {
		delete(r.runs, run.Request)
	}
	close(run.done)
}

// shed drops idle runs until they fit the budget: first those that were least
// recently watched and are quickest to redo for their size (GreedyDual-Size).
func (r *Runner) shed() {
	for r.idle > budget {
		var least *Run
		for _, run := range r.runs {
			if run.watchers == 0 && (least == nil || run.worth < least.worth) {
				least = run
			}
		}
		r.idle, r.floor = r.idle-least.bytes, least.worth
		delete(r.runs, least.Request)
	}
}
