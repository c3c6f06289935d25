package typeset

import (
	"slices"

	"vitui/lectures/deck/tex"
)

// stack sets a formula in two dimensions, in as few rows as read well.
func stack(node tex.Node) box {
	var b box
	b.node(node, false)
	return b
}

// node adds a node at the right end. In a tall row there are stacked fractions
// already, so ½ and ∫ may as well be tall too.
func (b *box) node(node tex.Node, tall bool) {
	switch node := node.(type) {
	case tex.Row:
		items := node.Items(false)
		b.marks = slices.Grow(b.marks, len(items))
		b.items(items, 0, len(items))
	case tex.Atom:
		if tall && tex.IsIntegral(node) {
			b.integral(node.Style)
		} else {
			b.write(b.width, 0, node.Text, node.Style)
		}
	case tex.Scripts:
		b.scripts(node, tall)
	case tex.Fraction:
		if stacks(node) || tall && node.Size == tex.Natural {
			b.put(b.width, 0, fraction(node))
		} else {
			b.append(tex.Linear(node))
		}
	case tex.Root:
		b.root(node)
	case tex.Fenced:
		body := stack(node.Body)
		b.bracket(node.Open, body.core, node.Style)
		b.put(b.width, 0, body)
		b.bracket(node.Close, body.core, node.Style)
	case tex.Accent:
		b.append(tex.Linear(node))
	case tex.Brace:
		b.put(b.width, 0, brace(node))
	case tex.Boxed:
		b.put(b.width, 0, boxed(node))
	case tex.Table:
		b.put(b.width, 0, matrix(node))
	}
}

// items adds items[from:to] of a row.
func (b *box) items(items []tex.Item, from, to int) {
	tall := slices.ContainsFunc(items[from:to], func(item tex.Item) bool { return stacks(item.Node) })
	for i := from; i < to; i++ {
		item := items[i]
		b.width += item.Gap
		if f, ok := item.Node.(tex.Fraction); ok && f.Size == tex.Small && tex.NeedsBrackets(items, i) {
			if i > from && items[i-1].Class == tex.Function {
				b.width -= item.Gap
			}
			item.Node = tex.Fenced{Style: f.Style, Open: "(", Close: ")", Body: tex.Row{f}}
		}
		b.node(item.Node, tall)
	}
}

// stacks reports whether a node is, or brackets, a fraction that takes several rows.
func stacks(node tex.Node) bool {
	switch node := node.(type) {
	case tex.Fraction:
		return !node.Hidden && (node.Size == tex.Tall || node.Size == tex.Natural && node.Vulgar() != "½")
	case tex.Fenced:
		return slices.ContainsFunc(node.Body, stacks)
	case tex.Scripts:
		return stacks(node.Base)
	}
	return false
}

func fraction(f tex.Fraction) box {
	var b box
	over, under := stack(f.Over), stack(f.Under)
	width := max(over.width, under.width, 1)
	if over.core != (reach{}) || under.core != (reach{}) {
		width += 2 // so that the main rule is the longest
	}
	b.rule(0, 0, width, "", "", f.Style)
	b.centre(width, -1-over.below, over)
	b.centre(width, 1+under.above, under)
	b.core = b.reach
	return b
}

func (b *box) integral(style tex.Style) {
	x := b.width
	for y, piece := range [...]string{"⌠", "⎮", "⌡"} {
		b.write(x, y-1, piece, style)
	}
	b.core.cover(reach{1, 1}, 0)
}

func (b *box) scripts(s tex.Scripts, tall bool) {
	low, lowers := tex.Lowered(s.Sub)
	high, raises := tex.Raised(s.Sup)
	// A sum over one index keeps to its row, unless there are others already.
	if s.Stacked && (tall || s.Sup != nil || !lowers || len(s.Sub) > 1 || !isLarge(s.Base)) {
		b.put(b.width, 0, limits(s))
		return
	}
	var base box
	base.node(s.Base, tall || s.Sub != nil && s.Sup != nil)
	b.put(b.width, 0, base)
	x, top, bottom := b.width, -base.core.above, base.core.below
	switch {
	case base.core != reach{}:
		if !raises || tex.IsIntegral(s.Base) {
			high = tex.Tight(s.Sup)
		}
		b.put(x, top, flat(high))
		b.put(x, max(bottom, 1), flat(tex.Tight(s.Sub)))
	case lowers && raises:
		b.append(low)
		b.append(high)
	default:
		if !lowers {
			low, bottom = tex.Tight(s.Sub), 1
		}
		if !raises {
			high, top = tex.Tight(s.Sup), -1
		}
		b.put(x, bottom, flat(low))
		b.put(x, top, flat(high))
	}
}

func isLarge(node tex.Node) bool {
	atom, _ := node.(tex.Atom)
	return atom.Class == tex.Large
}

func limits(s tex.Scripts) box {
	var b box
	base, under, over := stack(s.Base), flat(tex.Tight(s.Sub)), flat(tex.Tight(s.Sup))
	width := max(base.width, under.width, over.width)
	b.centre(width, 0, base)
	b.centre(width, base.below+1, under)
	b.centre(width, -base.above-1, over)
	return b
}

// root keeps to one row, with brackets, unless its body is tall.
func (b *box) root(r tex.Root) {
	body := stack(r.Body)
	if body.core == (reach{}) {
		b.append(tex.Linear(r))
		return
	}
	b.put(b.width, body.below-1, flat(tex.Tight(r.Index)))
	x := b.width
	b.write(x, body.below, "╲", r.Style)
	for y := -body.above; y <= body.below; y++ {
		b.write(x+1, y, "│", r.Style)
	}
	b.rule(x+1, -body.above-1, body.width+1, "┌", "", r.Style)
	b.put(x+2, 0, body)
	b.core.cover(body.reach, -1)
}

func brace(br tex.Brace) box {
	var b box
	body, label := stack(br.Body), flat(tex.Linear(br.Label))
	width := max(body.width, label.width)
	b.centre(width, 0, body)
	y, step, ends := body.below+1, 1, [...]string{"╰", "┬", "╯"}
	if br.Over {
		y, step, ends = -body.above-1, -1, [...]string{"╭", "┴", "╮"}
	}
	style := br.Style
	if style.Color == 0 {
		style.Color = muted.FG
	}
	x, middle := (width-body.width)/2, (body.width-1)/2
	if body.width < 3 {
		b.write(x, y, "│", style)
	} else {
		b.rule(x, y, middle+1, ends[0], ends[1], style)
		b.rule(x+middle+1, y, body.width-middle-1, "", ends[2], style)
	}
	b.centre(width, y+step, label)
	return b
}

func boxed(frame tex.Boxed) box {
	var b box
	body := stack(frame.Body)
	b.put(2, 0, body)
	b.rule(0, -body.above-1, body.width+4, "╭", "╮", frame.Style)
	b.rule(0, body.below+1, body.width+4, "╰", "╯", frame.Style)
	for y := -body.above; y <= body.below; y++ {
		b.write(0, y, "│", frame.Style)
		b.write(body.width+3, y, "│", frame.Style)
	}
	return b
}

// tallBrackets are the top, the side, the middle and the bottom of each.
var tallBrackets = map[string][4]string{
	"(": {"⎛", "⎜", "⎜", "⎝"}, ")": {"⎞", "⎟", "⎟", "⎠"}, "[": {"⎡", "⎢", "⎢", "⎣"}, "]": {"⎤", "⎥", "⎥", "⎦"},
	"{": {"⎧", "⎪", "⎨", "⎩"}, "}": {"⎫", "⎪", "⎬", "⎭"}, "|": {"│", "│", "│", "│"}, "‖": {"║", "║", "║", "║"},
	"⌈": {"⎡", "⎢", "⎢", "⎢"}, "⌉": {"⎤", "⎥", "⎥", "⎥"}, "⌊": {"⎢", "⎢", "⎢", "⎣"}, "⌋": {"⎥", "⎥", "⎥", "⎦"},
}

func (b *box) bracket(bracket string, around reach, style tex.Style) {
	x := b.width
	pieces, grows := tallBrackets[bracket]
	if !grows || around == (reach{}) {
		b.write(x, 0, bracket, style)
		return
	}
	for y := -around.above; y <= around.below; y++ {
		piece := pieces[1]
		switch y {
		case -around.above:
			piece = pieces[0]
		case around.below:
			piece = pieces[3]
		case 0:
			piece = pieces[2]
		}
		b.write(x, y, piece, style)
	}
}
