package model

import (
	"cmp"
	"iter"
	"slices"
)

// A CodeNode is an outcome, or two nodes merged. It never changes once made.
type CodeNode struct {
	Weight   float64
	Outcome  int         // of a leaf
	Children []*CodeNode // none, or those that the bits 0 and 1 lead to
}

// A Forest is the nodes that are not merged yet, oldest first.
type Forest []*CodeNode

// Huffman merges the two lightest nodes until one tree is left: the prefix code with
// the least mean length (Huffman, 1952). Of equal weights the older goes first, and gets the 0.
func Huffman(p []float64) iter.Seq2[int, Forest] {
	return func(yield func(int, Forest) bool) {
		forest := make(Forest, len(p))
		for x, weight := range p {
			forest[x] = &CodeNode{Weight: weight, Outcome: x}
		}
		for n := 0; yield(n, forest) && len(forest) > 1; n++ {
			zero := forest.takeLightest()
			one := forest.takeLightest()
			forest = append(forest, &CodeNode{Weight: zero.Weight + one.Weight, Children: []*CodeNode{zero, one}})
		}
	}
}

func (f *Forest) takeLightest() *CodeNode {
	lightest := slices.MinFunc(*f, func(a, b *CodeNode) int { return cmp.Compare(a.Weight, b.Weight) })
	*f = slices.DeleteFunc(*f, func(node *CodeNode) bool { return node == lightest })
	return lightest
}

// Code reads each outcome's bits on the way down from its root. Until
// one tree is left, these are only the ends of the codewords.
func (f Forest) Code(outcomes int) Code {
	code := make(Code, outcomes)
	var descend func(node *CodeNode, path string)
	descend = func(node *CodeNode, path string) {
		if node.Children == nil {
			code[node.Outcome] = path
			return
		}
		descend(node.Children[0], path+"0")
		descend(node.Children[1], path+"1")
	}
	for _, root := range f {
		descend(root, "")
	}
	return code
}

// HuffmanCode is the code that Huffman ends with.
func HuffmanCode(p []float64) Code { return lastState(Huffman(p)).Code(len(p)) }
