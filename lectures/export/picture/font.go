package picture

import (
	"strings"
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavumathtexgyre"
	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"vitui/lectures/plaintext"
)

// A typeface is a size and weight of DejaVu Sans.
type typeface struct {
	size float64
	bold bool
}

var (
	titleType = typeface{10, true}
	bodyType  = typeface{8.5, false}
	smallType = typeface{7.5, false}
)

func (t typeface) leading() float64 { return 1.4 * t.size }

// fonts are in the order that they are tried: bold, regular, and one that has 𝒟 and 𝒩.
var fonts = sync.OnceValue(func() (parsed []*sfnt.Font) {
	for _, ttf := range [][]byte{dejavusansbold.TTF, dejavusans.TTF, dejavumathtexgyre.TTF} {
		f, err := sfnt.Parse(ttf)
		if err != nil {
			panic(err) // they are built in
		}
		parsed = append(parsed, f)
	}
	return parsed
})

func (t typeface) fonts() []*sfnt.Font {
	if t.bold {
		return fonts()
	}
	return fonts()[1:]
}

func (t typeface) face() font.Face {
	face := font.Face{Font: font.Font{Size: vg.Length(t.size)}, Face: t.fonts()[0]}
	if t.bold {
		face.Font.Weight = xfont.WeightBold
	}
	return face
}

func typeOf(face font.Face) typeface {
	return typeface{face.Font.Size.Points(), face.Font.Weight == xfont.WeightBold}
}

// legible drops what is not text, and the two characters more that XML forbids.
func legible(text string) string {
	return strings.Map(func(r rune) rune {
		if r == 0xfffe || r == 0xffff {
			return -1
		}
		return r
	}, plaintext.Line(text))
}

// Glyphs are read at this many units to the em.
const em fixed.Int26_6 = 2048

type glyph struct {
	font    *sfnt.Font
	index   sfnt.GlyphIndex
	advance float64 // in points
}

// glyph takes a character from the first font that has it. Its index is 0 if none does.
func (t typeface) glyph(r rune, buffer *sfnt.Buffer) glyph {
	for _, f := range t.fonts() {
		if g := t.glyphIn(f, r, buffer); g.index != 0 {
			return g
		}
	}
	if isSquare(r) {
		return glyph{advance: t.size}
	}
	return t.glyphIn(t.fonts()[0], r, buffer)
}

func (t typeface) glyphIn(f *sfnt.Font, r rune, buffer *sfnt.Buffer) glyph {
	g := glyph{font: f}
	g.index, _ = f.GlyphIndex(buffer, r) // 0 is the font's empty box
	if advance, err := f.GlyphAdvance(buffer, g.index, em, xfont.HintingNone); err == nil {
		g.advance = t.size * float64(advance) / float64(em)
	}
	return g
}

func (t typeface) width(text string) (width float64) {
	buffer := new(sfnt.Buffer)
	before, subscript, after := cutSubscript(legible(text))
	for _, r := range before {
		width += t.glyph(r, buffer).advance
	}
	if subscript != "" {
		width += t.script().width(subscript) + t.gapBefore(after) + t.width(after)
	}
	return width
}

// cutSubscript finds the first θ_A. Figures spell it so because Unicode has no capital subscripts.
func cutSubscript(text string) (before, subscript, after string) {
	if before, rest, ok := strings.Cut(text, "θ_"); ok && rest != "" && 'A' <= rest[0] && rest[0] <= 'Z' {
		return before + "θ", rest[:1], rest[1:]
	}
	return text, "", ""
}

func (t typeface) script() typeface { return typeface{0.75 * t.size, t.bold} }

// gapBefore is the width of the space that starts a text, which legible would trim.
func (t typeface) gapBefore(text string) float64 {
	if strings.HasPrefix(text, " ") {
		return t.glyph(' ', nil).advance
	}
	return 0
}

func (t typeface) widest(texts ...string) (width float64) {
	for _, text := range texts {
		width = max(width, t.width(text))
	}
	return width
}

// outline is the shape of text whose baseline starts at a point. Its curves are
// raised to cubics, because vgpdf draws a quadratic as a different curve.
// It reports false if the text cannot be set as a row of the fonts' letters.
func (t typeface) outline(text string, at vg.Point) (path vg.Path, ok bool) {
	buffer, unit := new(sfnt.Buffer), vg.Length(t.size/float64(em))
	place := func(p fixed.Point26_6) vg.Point {
		return at.Add(vg.Point{X: vg.Length(p.X) * unit, Y: -vg.Length(p.Y) * unit})
	}
	for _, r := range text {
		g := t.glyph(r, buffer)
		if g.index == 0 && isSquare(r) {
			g.font, g.index = systemGlyph(r, buffer)
		}
		if g.index == 0 || needsShaping(r) {
			return nil, false
		}
		segments, err := g.font.LoadGlyph(buffer, g.index, em, nil)
		if err != nil {
			return nil, false
		}
		for _, segment := range segments {
			a, b, c := place(segment.Args[0]), place(segment.Args[1]), place(segment.Args[2])
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				path.Move(a)
			case sfnt.SegmentOpLineTo:
				path.Line(a)
			case sfnt.SegmentOpQuadTo:
				from := path[len(path)-1].Pos
				path.CubeTo(from.Add(a.Sub(from).Scale(2./3)), b.Add(a.Sub(b).Scale(2./3)), b)
			case sfnt.SegmentOpCubeTo:
				path.CubeTo(a, b, c)
			}
		}
		at.X += vg.Length(g.advance)
	}
	return path, true
}
