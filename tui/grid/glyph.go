package grid

import (
	"iter"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// A Glyph is a rune, or past the runes the number of a cluster of them. Zero is a blank.
type Glyph int32

// Covered is the right half of a wide glyph.
const Covered Glyph = -1

const (
	firstCluster = unicode.MaxRune + 1

	// Clusters are never forgotten, and students can type them, so they are bounded.
	mostClusters   = 1 << 14
	longestCluster = 32
)

var clusters = struct {
	sync.RWMutex
	texts  []string
	glyphs map[string]Glyph
}{glyphs: map[string]Glyph{}}

func narrow(r rune) Glyph {
	if r == ' ' {
		return 0
	}
	return Glyph(r)
}

func glyphOf(cluster string) Glyph {
	first, size := utf8.DecodeRuneInString(cluster)
	if size == len(cluster) || len(cluster) > longestCluster {
		return narrow(first)
	}
	clusters.Lock()
	defer clusters.Unlock()
	glyph, known := clusters.glyphs[cluster]
	if !known {
		if len(clusters.texts) == mostClusters {
			return narrow(first)
		}
		cluster = strings.Clone(cluster)
		glyph = Glyph(firstCluster + len(clusters.texts))
		clusters.texts, clusters.glyphs[cluster] = append(clusters.texts, cluster), glyph
	}
	return glyph
}

// Append appends the glyph's text.
func (g Glyph) Append(text []byte) []byte {
	switch {
	case g == Covered:
		return text
	case g == 0:
		return append(text, ' ')
	case g < firstCluster:
		return utf8.AppendRune(text, rune(g))
	}
	clusters.RLock()
	defer clusters.RUnlock()
	return append(text, clusters.texts[g-firstCluster]...)
}

// glyphs yields what is visible of text, with the width of each piece: one cell or two.
func glyphs(text string) iter.Seq2[Glyph, int] {
	return func(yield func(Glyph, int) bool) {
		for text != "" {
			cluster, width := text[:1], 1
			if text[0] >= utf8.RuneSelf || len(text) > 1 && text[1] >= utf8.RuneSelf {
				cluster, width = ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
			}
			text = text[len(cluster):]
			if width == 0 || strings.ContainsFunc(cluster, unicode.IsControl) {
				continue
			}
			if !yield(glyphOf(strings.ToValidUTF8(cluster, "\ufffd")), min(width, 2)) {
				return
			}
		}
	}
}

// Width is how many cells Write takes for text.
func Width(text string) int {
	total := 0
	for _, width := range glyphs(text) {
		total += width
	}
	return total
}

// Shorten cuts text to a width, ending it with … if it was longer.
func Shorten(text string, width int) string { return ansi.Truncate(text, max(width, 0), "…") }
