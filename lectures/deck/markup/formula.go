package markup

import (
	"iter"
	"strings"
)

// A region is a stretch of source that Markdown's rules must not touch.
type region struct {
	start, end int // with its delimiters
	kind       regionKind
}

type regionKind uint8

const (
	inlineMath regionKind = iota
	displayMath
	unclosedMath // the $$ alone
	codeSpan
)

// formula returns the maths between a region's dollars.
func (r region) formula(source string) string {
	if r.kind == inlineMath {
		return source[r.start+1 : r.end-1]
	}
	formula := source[r.start+2 : r.end-2]
	if strings.Contains(formula, "\n>") && strings.HasSuffix(strings.TrimRight(source[:r.start], " "), ">") {
		return strings.ReplaceAll(formula, "\n>", "\n ") // it is in a quote
	}
	return formula
}

// regions yields the maths and code spans outside fenced code, in one pass.
func regions(source string) iter.Seq[region] {
	return func(yield func(region) bool) {
		unmatched := map[int]int{} // for a number of backticks, up to where they have no partner
		for at := 0; ; {
			skip := strings.IndexAny(source[at:], "$`~\\")
			if skip < 0 {
				return
			}
			at += skip
			found := region{start: at}
			run := len(source[at:]) - len(strings.TrimLeft(source[at:], source[at:at+1]))
			switch c := source[at]; {
			case c == '\\':
				run = min(run+run%2, len(source)-at)
			case c == '$' && run == 1:
				found.end = inlineEnd(source, at)
			case c == '$' && run == 2:
				found.end, found.kind = displayEnd(source, at)
			case c != '$' && run >= 3 && opensFence(source, at, run):
				run = fenceEnd(source, at, run) - at
			case c == '`' && at >= unmatched[run]:
				end, closed := codeEnd(source, at, run)
				if found.kind = codeSpan; closed {
					found.end = end
				} else {
					unmatched[run] = end
				}
			}
			if found.end > 0 && !yield(found) {
				return
			}
			at = max(at+run, found.end)
		}
	}
}

// inlineEnd follows Pandoc's rule: no space inside either dollar, and no digit after
// the second. It returns 0 if the dollar at start opens no maths.
func inlineEnd(source string, start int) int {
	for at := start + 1; at < len(source); at++ {
		switch c := source[at]; {
		case c == '`', at == start+1 && isSpace(c), c == '\n' && startsBlock(source[at+1:]):
			return 0
		case c == '\\':
			at++
		case c == '$':
			if isSpace(source[at-1]) && source[at-2] != '\\' || at+1 < len(source) && '0' <= source[at+1] && source[at+1] <= '9' {
				return 0
			}
			return at + 1
		}
	}
	return 0
}

// displayEnd lets only a $$ that starts its line reach over blank lines.
func displayEnd(source string, start int) (int, regionKind) {
	formula, _, closed := strings.Cut(source[start+2:], "$$")
	first := startsLine(source, start)
	switch {
	case closed && (first || !strings.Contains(formula, "\n\n")):
		return start + len(formula) + 4, displayMath
	case first:
		return start + 2, unclosedMath
	}
	return 0, unclosedMath
}

// codeEnd finds the backticks that close a span, or else where it stopped looking.
func codeEnd(source string, start, ticks int) (end int, closed bool) {
	run := 0
	for at := start + ticks; at < len(source); at++ {
		if source[at] == '`' {
			if run++; run == ticks && !strings.HasPrefix(source[at+1:], "`") {
				return at + 1, true
			}
			continue
		}
		if run = 0; source[at] == '\n' && startsBlock(source[at+1:]) {
			return at, false
		}
	}
	return len(source), false
}

func opensFence(source string, start, run int) bool {
	if !startsLine(source, start) {
		return false
	}
	info, _, _ := strings.Cut(source[start+run:], "\n")
	return !strings.Contains(info, "`")
}

func fenceEnd(source string, start, run int) int {
	fence, at := source[start:start+run], start
	for line := range strings.Lines(source[start:]) {
		text := strings.Trim(line, " \t>\n")
		if at += len(line); at > start+len(line) && strings.HasPrefix(text, fence) && strings.Trim(text, fence[:1]) == "" {
			break
		}
	}
	return at
}

// startsLine reports whether only the marks of quotes and lists come before a place in its line.
func startsLine(source string, at int) bool {
	before := strings.TrimRight(source[:at], " \t>-+*.)0123456789")
	return before == "" || before[len(before)-1] == '\n'
}

// startsBlock reports whether the first line of text cannot continue a paragraph.
func startsBlock(text string) bool {
	text = strings.TrimLeft(text, " \t")
	return text == "" || strings.IndexByte("\n|#", text[0]) >= 0 || strings.HasPrefix(text, "- ") || strings.HasPrefix(text, "* ")
}

func isSpace(c byte) bool { return c == ' ' || c == '\t' || c == '\n' }
