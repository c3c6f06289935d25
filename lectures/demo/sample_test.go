package demo

import (
	"iter"
	"testing"

	"vitui/lectures/dataset"
	"vitui/lectures/figure"
)

type counterKnobs struct {
	steps, chains, stopAt int
	rate, shift           float64
	p, q                  []float64
	words                 []string
	fate                  string
}

// count yields its own step number, and ends early at stop.
func count(steps, stop int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for n := 0; n <= min(steps, stop) && yield(n, n); n++ { //nolint:revive // the loop's work is in its condition
		}
	}
}

// counter's state is the sum of its chains' steps. Its first chain may stop early.
var counter = Define(Spec[counterKnobs, int]{
	About: About{Name: "counter", Presets: []Preset{{"slow", "rate=0.001"}, {"fast", "rate=1 steps=5"}}},
	Knobs: func(k *counterKnobs, _ *dataset.Table) []Knob {
		return []Knob{
			Count{To: &k.steps, Name: "steps", Default: 10, Max: 1e15},
			Count{To: &k.chains, Name: "chains", Default: 1, Min: 1, Max: 9, Step: 1},
			Count{To: &k.stopAt, Name: "stop_at", Default: 1e15, Max: 1e15},
			Number{To: &k.rate, Name: "rate", Default: 0.05, Min: 1e-9, Max: 1e6, Track: [2]float64{0.001, 10}},
			Number{To: &k.shift, Name: "shift", Min: -100, Max: 100, Step: 0.1, Track: [2]float64{-1, 1}},
			Probabilities{To: &k.p, List: List{Name: "p", Least: 2, Most: 4}, Default: []float64{0.5, 0.25, 0.25}},
			Probabilities{To: &k.q, List: List{Name: "q", Least: 2, Most: 4, Like: "p"}, Default: []float64{1, 0, 0}},
			Words{To: &k.words, List: List{Name: "codes", Least: 1, Most: 3}, Default: []string{"0"}, Bits: true},
			Choice{To: &k.fate, Name: "fate", Options: []string{"well", "panic"}},
		}
	},
	Steps: func(k counterKnobs) int { return k.steps },
	Run: func(k counterKnobs, job *Job[int]) {
		chains := []iter.Seq2[int, int]{count(k.steps, k.stopAt)}
		for len(chains) < k.chains {
			chains = append(chains, count(k.steps, k.steps))
		}
		keep := func(n int) int {
			if k.fate == "panic" {
				panic("on purpose")
			}
			return n
		}
		Together(job, chains, keep, func(each []int) (sum int) {
			for _, n := range each {
				sum += n
			}
			return sum
		})
	},
	Results: []Result[counterKnobs, int]{Scalar("sum", "", 0, func(_ counterKnobs, sum int) float64 { return float64(sum) })},
	Views:   []View[counterKnobs, int]{{Name: "none", Draw: func(Trace[counterKnobs, int]) figure.Figure { return figure.Text{} }}},
})

func with(t *testing.T, settings ...string) Request {
	t.Helper()
	request, err := counter.Request(nil).With(settings...)
	if err != nil {
		t.Fatal(err)
	}
	return request
}
