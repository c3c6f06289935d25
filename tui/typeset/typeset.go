// Package typeset lays out Markdown, mathematics and code in grids.
package typeset

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"vitui/tui/grid"
)

// Markdown lays out blocks within a width.
func Markdown(source string, width int) *grid.Grid { return Plain(source, width, grid.Style{}) }

// Line lays out inline Markdown.
func Line(source string, width int, style grid.Style) *grid.Grid { return Plain(source, width, style) }

// Plain wraps text that is no markup.
func Plain(text string, width int, style grid.Style) *grid.Grid {
	if text = strings.TrimSpace(text); text == "" {
		return grid.New(0, 0)
	}
	lines, widest := strings.Split(ansi.Wrap(text, max(width, 1), ""), "\n"), 0
	for _, line := range lines {
		widest = max(widest, grid.Width(line))
	}
	g := grid.New(widest, len(lines))
	for y, line := range lines {
		g.Write(0, y, line, style)
	}
	return g
}

// Rigid is the width that the source wants in order not to wrap.
func Rigid(string) int { return 0 }

// Code lays out a listing.
func Code(source, _ string, width int) *grid.Grid { return Plain(source, width, grid.Style{}) }
