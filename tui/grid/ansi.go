package grid

import (
	"fmt"
	"strconv"
	"sync"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"vitui/lectures/figure"
)

// ANSI returns the grid as a terminal of that profile should be sent it. Each row
// starts and ends in the terminal's own style, and has no trailing blanks.
func (g *Grid) ANSI(profile colorprofile.Profile) string {
	text, pen := make([]byte, 0, 2*len(g.Cells)), NewPen(profile)
	for y := range g.Height {
		if y > 0 {
			text = append(text, '\n')
		}
		text = pen.AppendCells(text, Trim(g.Row(y)))
		text = pen.AppendStyle(text, Style{})
	}
	return string(text)
}

// Trim returns cells without those at the end that show nothing.
func Trim(cells []Cell) []Cell {
	for len(cells) > 0 && cells[len(cells)-1].Glyph == 0 && cells[len(cells)-1].Style.clear() {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// clear reports whether a blank in this style shows nothing.
func (s Style) clear() bool { return s.BG == figure.Ink && s.Attr&(Underline|Reverse|Strike) == 0 }

// A Pen remembers the style that a terminal is in, so as to send it only changes.
type Pen struct {
	style  Style
	plain  bool     // the terminal takes no sequences at all
	colors *palette // nil if it takes no colours
}

// NewPen returns the pen of a terminal that is in its own style.
func NewPen(profile colorprofile.Profile) Pen {
	pen := Pen{plain: profile <= colorprofile.NoTTY}
	if colors, ok := palettes[profile]; ok {
		pen.colors = colors()
	}
	return pen
}

// AppendCells appends the cells' text, with the changes of style that they need.
func (p *Pen) AppendCells(text []byte, cells []Cell) []byte {
	for _, cell := range cells {
		if cell.Glyph == 0 && cell.Style.clear() && p.style.clear() {
			text = append(text, ' ')
			continue
		}
		if cell.Style != p.style {
			text = p.AppendStyle(text, cell.Style)
		}
		text = cell.Glyph.Append(text)
	}
	return text
}

// attrCodes are the SGR parameters of the attributes, from the lowest bit up.
var attrCodes = [...]string{"1;", "3;", "4;", "7;", "9;"}

// AppendStyle appends the sequence that changes the terminal to a style, if one is needed.
func (p *Pen) AppendStyle(text []byte, to Style) []byte {
	if p.colors == nil {
		to.FG, to.BG = figure.Ink, figure.Ink
	}
	from := p.style
	if p.plain || to == from {
		return text
	}
	p.style = to
	if to == (Style{}) {
		return append(text, "\x1b[m"...)
	}
	text = append(text, "\x1b["...)
	if from.Attr&^to.Attr != 0 {
		text, from = append(text, "0;"...), Style{}
	}
	for bit, code := range attrCodes {
		if (to.Attr&^from.Attr)&(1<<bit) != 0 {
			text = append(text, code...)
		}
	}
	if to.FG != from.FG {
		text = append(text, p.colors[to.FG].front...)
	}
	if to.BG != from.BG {
		text = append(text, p.colors[to.BG].back...)
	}
	return append(text[:len(text)-1], 'm')
}

// A palette holds the SGR parameters of every colour, each with its semicolon.
type palette [256]struct{ front, back string }

var palettes = map[colorprofile.Profile]func() *palette{
	colorprofile.TrueColor: lazyPalette(func(c figure.Color, base int) string {
		tone := c.RGB()
		return fmt.Sprintf("%d;2;%d;%d;%d", base+8, tone.R, tone.G, tone.B)
	}),
	colorprofile.ANSI256: lazyPalette(func(c figure.Color, base int) string {
		return fmt.Sprintf("%d;5;%d", base+8, ansi.Convert256(c.RGB()))
	}),
	colorprofile.ANSI: lazyPalette(func(c figure.Color, base int) string {
		code := int(basic(c))
		return strconv.Itoa(base + code%8 + code/8*60)
	}),
}

// lazyPalette takes a function that gives a colour's parameters; base is 30 for
// the foreground and 40 for the background.
func lazyPalette(parameters func(c figure.Color, base int) string) func() *palette {
	return sync.OnceValue(func() *palette {
		var colors palette
		for c := range colors {
			colors[c].front = parameters(figure.Color(c), 30) + ";"
			colors[c].back = parameters(figure.Color(c), 40) + ";"
		}
		colors[figure.Ink].front, colors[figure.Ink].back = "39;", "49;"
		return &colors
	})
}

// basicRoles are chosen, because the nearest of 16 colours would make several roles alike.
var basicRoles = [...]ansi.BasicColor{
	figure.Muted: ansi.BrightBlack, figure.P: ansi.Cyan, figure.Q: ansi.Magenta,
	figure.Data: ansi.BrightBlue, figure.Noise: ansi.BrightRed, figure.Loss: ansi.Red,
	figure.Good: ansi.Green, figure.Focus: ansi.Yellow,
}

func basic(c figure.Color) ansi.BasicColor {
	for role, chosen := range basicRoles {
		if role := figure.Color(role); role != figure.Ink && (c == role || c == role.Faint()) {
			return chosen
		}
	}
	return ansi.Convert16(c.RGB())
}
