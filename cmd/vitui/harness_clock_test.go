//go:build unix

package main

import (
	"slices"
	"sync"
	"time"
)

// A fakeClock moves only when it is told to.
type fakeClock struct {
	mu     sync.Mutex
	armed  *sync.Cond
	now    time.Time
	alarms []alarm
}

type alarm struct {
	due  time.Time
	beat bool // one of the timer's, which come each second
	ring chan time.Time
}

// fakeTime gives the user a clock that stands at 09:00.
func (u *user) fakeTime() *fakeClock {
	c := &fakeClock{now: time.Date(2030, 3, 4, 9, 0, 0, 0, time.UTC)}
	c.armed = sync.NewCond(&c.mu)
	u.clock = c
	return c
}

func (c *fakeClock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.now
}

func (c *fakeClock) After(d time.Duration) <-chan time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	ring := make(chan time.Time, 1)
	c.alarms = append(c.alarms, alarm{c.now.Add(d), d == time.Second, ring})
	c.armed.Broadcast()
	return ring
}

// jump moves the clock in one go, as when a laptop wakes.
func (c *fakeClock) jump(d time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.now = c.now.Add(d)
	c.alarms = slices.DeleteFunc(c.alarms, func(a alarm) bool {
		if a.due.After(c.now) {
			return false
		}
		a.ring <- c.now
		return true
	})
}

// pass lets time go by while a lecturer's app is awake: it waits for the app to take each beat of its timer.
func (c *fakeClock) pass(d time.Duration) {
	const stride = 5 * time.Second
	for ; d > 0; d -= stride {
		c.jump(min(d, stride))
		c.awaitBeat()
	}
}

func (c *fakeClock) awaitBeat() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for !slices.ContainsFunc(c.alarms, func(a alarm) bool { return a.beat }) {
		c.armed.Wait()
	}
}

// A brokenClock panics when the app first waits for a frame.
type brokenClock struct{}

func (brokenClock) Now() time.Time                       { return time.Now() }
func (brokenClock) After(time.Duration) <-chan time.Time { panic("the clock is broken") }
