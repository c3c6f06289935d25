package main

import (
	"fmt"
	"io"
	"strings"
	"time"

	"vitui/lectures/figure"
)

// progressGap is how long work may take before its progress is shown, and how often that is redrawn.
const progressGap = 150 * time.Millisecond

// A progress is a bar on standard error, if that is a terminal.
type progress struct {
	to         io.Writer // nil where nobody watches
	name, unit string
	due        time.Time
	shown      bool
}

func (c *cli) progress(name, unit string) *progress {
	p := &progress{name: name, unit: unit, due: time.Now().Add(progressGap)}
	if _, watched := sizeOf(c.errs); watched && c.getenv("TERM") != "dumb" {
		p.to = c.errs
	}
	return p
}

func (p *progress) show(done, all int) {
	const width = 20
	if p.to == nil || time.Now().Before(p.due) {
		return
	}
	p.due, p.shown = time.Now().Add(progressGap/2), true
	line := fmt.Sprintf("%s [%-*s] %s %s of %s", p.name, width, strings.Repeat("#", int(width*float64(done)/float64(max(all, done, 1)))),
		p.unit, figure.Number(float64(done), 0), figure.Number(float64(all), 0))
	if size, _ := sizeOf(p.to); size.X > 0 { // a line that wraps cannot be drawn over
		line = fmt.Sprintf("%.*s", size.X-1, line)
	}
	fmt.Fprintf(p.to, "\r%s\x1b[K", line)
}

func (p *progress) clear() {
	if p.shown {
		fmt.Fprint(p.to, "\r\x1b[K")
	}
}
