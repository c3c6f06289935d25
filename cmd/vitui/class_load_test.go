//go:build unix

package main

import (
	"math/rand/v2"
	"testing"
)

// This is for the race detector above all: the server runs in this process.
func TestAClassUnderLoad(t *testing.T) {
	u := newUser(t)
	c := u.serves("--deck", u.crowdDeck("gaussian-fit", "coin-elbo"))
	projector, random := u.open(100, 30, "project").sees("A demo"), rand.New(rand.NewPCG(1, 2))
	pupils := c.crowd(40, 8, "Which?")
	for i, keys := range []string{"n", "K", "r", right, up, right, "v", "K", right, "r", right, left} {
		[]*terminal{c.server, projector}[i%2].press(keys)
		for _, p := range pupils {
			p.fidget(random)
			p.fidget(random)
		}
		pupils[len(pupils)-1].conn.Close()
		pupils = pupils[:len(pupils)-1]
		c.crowd(1, 1, "help")[0].conn.Close()
	}
	projector.press("?").sees("Keys") // so it has no key left to handle
	press := func(keys string) func() {
		return func() {
			for _, p := range pupils {
				p.press(keys)
			}
		}
	}
	all(t, pupils, "or a number", press("fg"))
	// The presenters' keys may have reached page-0, and only an odd page's marker arrives whole after that one's.
	c.server.press("g", "page-9", enter).sees(marker(9), "28 following · 0 exploring")
	all(t, pupils, marker(9), press(escape))
}
