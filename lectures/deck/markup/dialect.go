package markup

import (
	"sync"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// goldmark takes quadratic time over unmatched marks and deep nests. Past these
// limits, marks are text.
const (
	mostMarks = 1000 // in one paragraph
	deepest   = 32
)

// The dialect is CommonMark with tables and ~~, less HTML blocks and link definitions,
// which would swallow prose.
var (
	blockParser = sync.OnceValue(func() parser.Parser {
		return parser.NewParser(inlineParsers(), parser.WithParagraphTransformers(util.Prioritized(tableFinder{}, 0)),
			parser.WithBlockParsers(
				util.Prioritized(parser.NewSetextHeadingParser(), 1),
				util.Prioritized(parser.NewThematicBreakParser(), 2),
				util.Prioritized(shallow{parser.NewListParser()}, 3),
				util.Prioritized(parser.NewListItemParser(), 4),
				util.Prioritized(parser.NewCodeBlockParser(), 5),
				util.Prioritized(parser.NewATXHeadingParser(), 6),
				util.Prioritized(parser.NewFencedCodeBlockParser(), 7),
				util.Prioritized(shallow{parser.NewBlockquoteParser()}, 8),
				util.Prioritized(parser.NewParagraphParser(), 9)))
	})
	lineParser = sync.OnceValue(func() parser.Parser {
		return parser.NewParser(inlineParsers(), parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 0)))
	})
)

func inlineParsers() parser.Option {
	return parser.WithInlineParsers(
		util.Prioritized(rationed{parser.NewCodeSpanParser()}, 1),
		util.Prioritized(rationed{parser.NewLinkParser()}, 2),
		util.Prioritized(rationed{parser.NewAutoLinkParser()}, 3),
		util.Prioritized(rationed{tagParser{}}, 4),
		util.Prioritized(rationed{emphasisParser{}}, 5))
}

// shallow opens no block that would be nested too deep.
type shallow struct{ parser.BlockParser }

func (s shallow) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	depth := 0
	for node := parent; node != nil; node = node.Parent() {
		depth++
	}
	if depth > deepest {
		return nil, parser.NoChildren
	}
	return s.BlockParser.Open(parent, reader, pc)
}

// rationed reads no more than mostMarks marks in a block.
type rationed struct{ parser.InlineParser }

// A tally is what has been seen in the present block.
type tally struct {
	marks    int
	brackets int // open ones that follow a word: E[f](x) is no link
}

var tallyKey = parser.NewContextKey()

func tallyOf(pc parser.Context) *tally {
	seen, ok := pc.Get(tallyKey).(*tally)
	if !ok {
		seen = &tally{}
		pc.Set(tallyKey, seen)
	}
	return seen
}

func (r rationed) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	seen := tallyOf(pc)
	switch seen.marks++; {
	case seen.marks > mostMarks:
	case block.Peek() == '[' && isWord(block.PrecendingCharacter()):
		seen.brackets++
	case block.Peek() == ']' && seen.brackets > 0:
		seen.brackets--
	default:
		return r.InlineParser.Parse(parent, block, pc)
	}
	return nil
}

func (r rationed) CloseBlock(parent ast.Node, block text.Reader, pc parser.Context) {
	*tallyOf(pc) = tally{}
	if closer, ok := r.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, block, pc)
	}
}

// isWord reports whether a rune is a letter or digit of a script that parts its words with spaces.
func isWord(r rune) bool {
	return (unicode.IsLetter(r) || unicode.IsDigit(r)) && !util.IsEastAsianWideRune(r)
}
