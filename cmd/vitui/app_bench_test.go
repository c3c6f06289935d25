//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

// awaitBytes waits for text to be sent after the first so many bytes, without the cost of reading the screen.
func (term *terminal) awaitBytes(after int, text string) {
	for {
		term.mu.Lock()
		found, changed := strings.Contains(string(term.raw[after:]), text), term.changed
		term.mu.Unlock()
		if found {
			return
		}
		<-changed
	}
}

func reportMedian(b *testing.B, times []time.Duration) {
	b.Helper()
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms-p50")
}

// BenchmarkAppStart is from starting the built program to its first frame on a pty.
func BenchmarkAppStart(b *testing.B) {
	u, path := newUser(b), program(b)
	decks := map[string][]string{"built-in": nil}
	for _, slides := range []int{160, 1600} {
		var text strings.Builder
		for i := range slides {
			fmt.Fprintf(&text, "## s%d: A slide\n%s\n", i, strings.Repeat("The **evidence** $p(\\mathcal{D})$ is an area.\n\n", 10))
		}
		decks[fmt.Sprint(slides)] = []string{"--deck", u.write(fmt.Sprint(slides, ".md"), text.String())}
	}
	for name, args := range decks {
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				term := u.launchCommand(100, 30, path, args...)
				term.awaitBytes(0, "quit")
				times = append(times, time.Since(term.started))
				term.stop()
			}
			reportMedian(b, times)
		})
	}
}

// BenchmarkAppKey is from a key to the first byte of the next slide, on slides that hold still.
func BenchmarkAppKey(b *testing.B) {
	term := newUser(b).launch(100, 30, "part-1").sees("2/")
	var times []time.Duration
	for i := 0; b.Loop(); i++ {
		time.Sleep(15*time.Millisecond + rand.N(30*time.Millisecond)) // so as not to fall in step with bubbletea's ticks
		before, began := len(term.sent()), time.Now()
		term.press([]string{"H", "L"}[i%2]).awaitBytes(before, "\x1b")
		times = append(times, time.Since(began))
	}
	reportMedian(b, times)
}

// BenchmarkAppWalk goes through the whole lecture, lets every run finish, and reports the peak of resident memory.
func BenchmarkAppWalk(b *testing.B) {
	for b.Loop() {
		term := newUser(b).launch(120, 36)
		term.pressNextToTheEnd(func() {
			time.Sleep(100 * time.Millisecond)
			if strings.Contains(term.screen(), "p pause") {
				term.press("e").loses("p pause")
			}
			term.loses("computing…")
		})
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", term.process.Pid))
		_, peak, _ := strings.Cut(string(status), "VmHWM:")
		var kibibytes float64
		if _, scanErr := fmt.Sscan(peak, &kibibytes); err != nil || scanErr != nil {
			b.Fatal(err, scanErr)
		}
		b.ReportMetric(kibibytes/1024, "MiB-peak")
		term.quit()
	}
}
