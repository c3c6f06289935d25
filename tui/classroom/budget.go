package classroom

import (
	"sync"
	"time"
)

// A Budget spaces a class's animation frames to fit a bandwidth and one core. Every
// frame runs up a debt of time, and animation waits until the debt is paid.
type Budget struct {
	bitsPerSecond float64

	mu   sync.Mutex
	paid time.Time
}

// NewBudget returns a budget of so many megabits a second, for all students together.
func NewBudget(megabits float64) *Budget { return &Budget{bitsPerSecond: megabits * 1e6} }

const (
	packetBytes = 100 // what SSH, TCP and IP add to a frame

	// About what a frame costs the server, with some to spare.
	followerFrame = 100 * time.Microsecond
	explorerFrame = time.Millisecond

	longestDebt = 5 * time.Second
)

func (b *Budget) charge(bytes int, exploring bool) {
	cost := followerFrame
	if exploring {
		cost = explorerFrame
	}
	cost = max(cost, time.Duration(float64(8*(bytes+packetBytes))/b.bitsPerSecond*float64(time.Second)))
	b.mu.Lock()
	defer b.mu.Unlock()
	now := time.Now()
	b.paid = now.Add(min(max(b.paid.Sub(now), 0)+cost, longestDebt))
}

// Delay is how long until what has been sent so far is paid for.
func (b *Budget) Delay() time.Duration {
	b.mu.Lock()
	defer b.mu.Unlock()
	return max(time.Until(b.paid), 0)
}
