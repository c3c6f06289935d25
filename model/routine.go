package model

import "iter"

// lastState runs a routine to its end.
func lastState[S any](routine iter.Seq2[int, S]) (last S) {
	for _, state := range routine {
		last = state
	}
	return last
}
