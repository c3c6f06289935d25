package figure

import (
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

func TestDiagramLabelsNeverCollide(t *testing.T) {
	random, placed := rand.New(rand.NewPCG(3, 4)), 0
	const trials = 200
	for trial := range trials {
		var d Diagram
		for i, slot := range random.Perm(9)[:2+random.IntN(5)] {
			d.Nodes = append(d.Nodes, Node{ID: strconv.Itoa(i), Label: "node", Column: slot % 3, Row: slot / 3})
			if i > 0 {
				d.Edges = append(d.Edges, Edge{From: strconv.Itoa(random.IntN(i)), To: strconv.Itoa(i), Label: "w = 0.25"})
			}
		}
		sketch := d.Sketch(image.Pt(68, 24))
		if sketch.Crowded {
			continue
		}
		placed++
		labels := sketch.Notes[len(d.Nodes):]
		if len(labels) != len(d.Edges) {
			t.Fatalf("trial %d: %d labels for %d edges", trial, len(labels), len(d.Edges))
		}
		for i, label := range labels {
			var others []image.Rectangle
			for _, outline := range sketch.Outlines {
				others = append(others, outline.Bounds)
			}
			for j, wire := range sketch.Wires {
				for k := 1; j != i && k < len(wire.Corners); k++ {
					others = append(others, between(wire.Corners[k-1], wire.Corners[k]), labels[j].Bounds())
				}
			}
			if slices.ContainsFunc(others, label.Bounds().Overlaps) {
				t.Fatalf("trial %d: label %d collides in %+v", trial, i, d)
			}
		}
	}
	if placed < trials*9/10 {
		t.Errorf("only %d of %d diagrams found clear places", placed, trials)
	}
}

func TestTheDeepestTreeOfTwelveLeavesFitsBesideText(t *testing.T) {
	leaf := Branch{Label: "stormy 0.05", Edge: "0"}
	root := leaf
	for range 11 {
		root.Edge = "1"
		root = Branch{Label: "0.50", Children: []Branch{leaf, root}}
	}
	room := image.Pt(55, 17)
	if sketch := (Tree{Roots: []Branch{root}}).Sketch(room); !sketch.Fits(room) {
		t.Errorf("it takes %v", sketch.Bounds.Size())
	}
}

func TestAWideDiagramWrapsOrTurnsBeforeItIsCut(t *testing.T) {
	var d Diagram
	for i := range 4 {
		d.Nodes = append(d.Nodes, Node{ID: strconv.Itoa(i), Label: "log q(θ) − log p(θ)", Column: i})
		d.Edges = append(d.Edges, Edge{From: strconv.Itoa(i - 1), To: strconv.Itoa(i)})
	}
	for _, room := range []image.Point{{60, 5}, {25, 20}} {
		if sketch := d.Sketch(room); !sketch.Fits(room) {
			t.Errorf("it takes %v of %v", sketch.Bounds.Size(), room)
		}
	}
}

func TestAnEdgeAlongARowKeepsToItsMiddle(t *testing.T) {
	sketch := Diagram{
		Nodes: []Node{{ID: "a", Label: "from"}, {ID: "b", Label: "beside", Column: 1}, {ID: "c", Label: "below", Column: 1, Row: 1}},
		Edges: []Edge{{From: "a", To: "c", Stroke: Dashed, Cut: true}, {From: "a", To: "b"}},
	}.Sketch(image.Pt(50, 12))
	along := sketch.Wires[slices.IndexFunc(sketch.Wires, func(w Wire) bool { return w.Stroke == Solid })]
	if row := middle(sketch.Outlines[0].Bounds).Y; slices.ContainsFunc(along.Corners, func(p image.Point) bool { return p.Y != row }) {
		t.Errorf("it leaves row %d: %v", row, along.Corners)
	}
}
