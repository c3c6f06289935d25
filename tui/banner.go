package tui

import (
	"image"
	"strings"

	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"vitui/tui/grid"
)

// banner returns the code and the address of an ssh line in letters of half blocks, or nothing if they do not fit.
func banner(command string, room image.Point, style grid.Style) *grid.Grid {
	face := basicfont.Face7x13
	code, address, _ := strings.Cut(command[strings.LastIndex(command, " ")+1:], "@")
	var lines []*grid.Grid
	for _, text := range []string{code, address} {
		line := grid.New(len(text)*face.Advance, face.Height/2)
		for i, r := range text {
			_, mask, corner, _, _ := face.Glyph(fixed.Point26_6{}, r)
			inked := func(x, y int) int {
				_, _, _, alpha := mask.At(corner.X+x, corner.Y+y+1).RGBA()
				return int(alpha >> 15)
			}
			for y := range line.Height {
				for x := range face.Width {
					line.Set(i*face.Advance+x, y, []rune(" ▀▄█")[inked(x, 2*y)+2*inked(x, 2*y+1)], style)
				}
			}
		}
		if line.Width > room.X || (len(lines)+1)*line.Height > room.Y {
			break
		}
		lines = append(lines, line)
	}
	return grid.Stack(0, lines...)
}
