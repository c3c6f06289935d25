package catalog

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"vitui/lectures/demo"
)

func compute(b *testing.B, runner *demo.Runner, request demo.Request) *demo.Run {
	b.Helper()
	run, err := runner.Finish(b.Context(), request)
	if err != nil {
		b.Fatal(err)
	}
	return run
}

// BenchmarkDemo computes each demo's results, with whatever other runs it needs.
func BenchmarkDemo(b *testing.B) {
	for _, d := range All() {
		b.Run(d.Name, func(b *testing.B) {
			for b.Loop() {
				compute(b, demo.NewResultsRunner(), d.Request(nil))
			}
		})
	}
}

// BenchmarkFirstStep waits until each demo has something to show.
func BenchmarkFirstStep(b *testing.B) {
	for _, d := range All() {
		b.Run(d.Name, func(b *testing.B) {
			for b.Loop() {
				run := demo.NewRunner().Watch(d.Request(nil), demo.Host)
				for !run.At(0).Ready() {
					time.Sleep(20 * time.Microsecond)
				}
				run.Release()
			}
		})
	}
}

// BenchmarkTenfold runs each demo as the app does, at two lengths, and reports the memory that its trace keeps.
func BenchmarkTenfold(b *testing.B) {
	for _, d := range All() {
		for _, knob := range d.Request(nil).Knobs() {
			if !slices.Contains([]string{"steps", "draws", "days", "samples", "tosses"}, knob.Name) {
				continue
			}
			for _, length := range []int{10_000, 100_000} {
				request, err := d.Request(nil).With(fmt.Sprint(knob.Name, "=", length))
				if err != nil { // the knob does not go so far
					continue
				}
				b.Run(fmt.Sprint(d.Name, "/", knob.Name, "=", length), func(b *testing.B) {
					var run *demo.Run
					before := liveBytes()
					for b.Loop() {
						run = compute(b, demo.NewRunner(), request)
					}
					b.ReportMetric((liveBytes()-before)/1024, "KiB-kept")
					runtime.KeepAlive(run)
				})
			}
		}
	}
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
