package store

import (
	"cmp"
	"slices"
	"time"
)

// A Tally is how many students sent the same thing. Its time is that of the first to send it, or to reply to its poll.
type Tally struct {
	Event
	Count int
}

// Count adds up each poll's replies, of which only a student's last counts, and each day's flags
// on a build. Questions stay apart. Tallies are in order of time, but a vote's in that of its choices.
func Count(events []Event) (tallies []Tally) {
	type voter struct {
		poll   string
		number int
	}
	last, opened := map[voter]int{}, map[string]time.Time{}
	for i, e := range events {
		if last[voter{e.Poll, e.Voter}] = i; opened[e.Poll].IsZero() {
			opened[e.Poll] = e.Time
		}
	}
	rows := map[Event]int{}
	for i, e := range events {
		like := Event{Kind: e.Kind, Poll: e.Poll, Slide: e.Slide, Build: e.Build, Choice: e.Choice}
		switch e.Kind {
		case Guess:
			like.Text = e.Text
		case Lost:
			like.Text = e.Time.Format(time.DateOnly)
		case Question:
			like.Voter = i
		}
		if e.Poll != "" {
			if e.Time = opened[e.Poll]; last[voter{e.Poll, e.Voter}] != i {
				continue
			}
		}
		if _, known := rows[like]; !known {
			rows[like], tallies = len(tallies), append(tallies, Tally{Event: e})
		}
		tallies[rows[like]].Count++
	}
	slices.SortStableFunc(tallies, func(a, b Tally) int {
		return cmp.Or(a.Time.Compare(b.Time), cmp.Compare(b.Poll, a.Poll), a.Choice-b.Choice)
	})
	return tallies
}
