package markup

import (
	"bytes"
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

var marksKey = parser.NewContextKey()

func (r rationed) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	marks, _ := pc.Get(marksKey).(int)
	if marks == mostMarks {
		return nil
	}
	pc.Set(marksKey, marks+1)
	if block.Peek() == '[' && isWord(block.PrecendingCharacter()) { // E[f](x) is no link
		return nil
	}
	return r.InlineParser.Parse(parent, block, pc)
}

func (r rationed) CloseBlock(parent ast.Node, block text.Reader, pc parser.Context) {
	pc.Set(marksKey, 0)
	if closer, ok := r.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, block, pc)
	}
}

// isWord reports whether a rune is a letter or digit of a script that parts its words with spaces.
func isWord(r rune) bool {
	return (unicode.IsLetter(r) || unicode.IsDigit(r)) && !util.IsEastAsianWideRune(r)
}

// A lookNode gives its children a look.
type lookNode struct {
	ast.BaseInline
	look Look
}

var lookKind = ast.NewNodeKind("Look")

func (*lookNode) Kind() ast.NodeKind { return lookKind }
func (*lookNode) Dump([]byte, int)   {}

// emphasisParser is CommonMark's, but leaves a*b*c and x**2 alone, and needs no
// spaces around emphasis in Chinese.
type emphasisParser struct{}

func (emphasisParser) Trigger() []byte { return []byte("*_~") }

func (emphasisParser) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	before, after := block.PrecendingCharacter(), ' '
	line, segment := block.PeekLine()
	mark := parser.ScanDelimiter(line, before, 1, delimiter(line[0]))
	if mark.Length < len(line) {
		after = util.ToRune(line, mark.Length)
	}
	switch {
	case line[0] == '~' && mark.Length != 2:
		mark.CanOpen, mark.CanClose = false, false
	case line[0] == '_':
	case isWord(before) || before == ')' || before == ']' || before == '^':
		mark.CanOpen = mark.Length > 1 && unicode.IsLetter(before) && unicode.IsLetter(after)
	default:
		mark.CanOpen = mark.CanOpen || util.IsEastAsianWideRune(before) && !unicode.IsSpace(after)
		mark.CanClose = mark.CanClose || !unicode.IsSpace(before) && (util.IsEastAsianWideRune(after) || after < ' ' && mark.Length > 1)
	}
	mark.Segment = segment.WithStop(segment.Start + mark.Length)
	block.Advance(mark.Length)
	pc.PushDelimiter(mark)
	return mark
}

type delimiter byte

func (d delimiter) IsDelimiter(c byte) bool { return c == byte(d) }

func (delimiter) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}

func (d delimiter) OnMatch(marks int) ast.Node {
	switch {
	case d == '~':
		return &lookNode{look: Strike}
	case marks == 2:
		return &lookNode{look: Strong}
	}
	return &lookNode{look: Emphasis}
}

// A tagNode is a piece of HTML: a tag that turns a look on or off, a line break or a comment.
type tagNode struct {
	lookNode
	closes bool
	text   string // what it shows, if it changes no look
}

var tagLooks = map[string]Look{
	"b": Strong, "strong": Strong, "mark": Strong, "i": Emphasis, "em": Emphasis, "var": Emphasis,
	"code": Code, "kbd": Code, "tt": Code, "samp": Code, "s": Strike, "del": Strike,
	"u": Underline, "ins": Underline, "sub": lowered, "sup": raised,
}

// tagParser reads the tags that have a meaning in a terminal. Any other < is text.
type tagParser struct{}

func (tagParser) Trigger() []byte { return []byte("<") }

func (tagParser) Parse(parent ast.Node, block text.Reader, _ parser.Context) ast.Node {
	const longest = len("</strong>")
	line, segment := block.PeekLine()
	if end := bytes.Index(line, []byte("-->")); bytes.HasPrefix(line, []byte("<!--")) && end > 0 {
		block.Advance(end + len("-->"))
		return &tagNode{}
	}
	inside, _, found := bytes.Cut(line[1:min(len(line), longest)], []byte(">"))
	name := string(bytes.ToLower(bytes.Trim(inside, "/ ")))
	tag := &tagNode{text: string(line[:min(len(line), len(inside)+2)]), closes: bytes.HasPrefix(inside, []byte("/"))}
	tag.look = tagLooks[name]
	rest := block.Source()[segment.Start:parent.Lines().At(parent.Lines().Len()-1).Stop]
	switch {
	case found && name == "br":
		tag.text = "\n"
	case !found || tag.look == 0 || !tag.closes && !bytes.Contains(rest, []byte("</"+string(inside)+">")):
		return nil
	}
	block.Advance(len(inside) + 2)
	return tag
}
