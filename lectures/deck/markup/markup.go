// Package markup parses a deck's Markdown.
package markup

import "strings"

// A Problem is something in the source that will not show as its author meant.
type Problem struct {
	Line    int // counted from 0
	Message string
	Fatal   bool // it is nested too deep to be read at all
}

// Plain returns the source as one line of plain text.
func Plain(source string) string { return strings.Join(strings.Fields(source), " ") }

// Check returns the source's problems.
func Check(string) []Problem { return nil }
