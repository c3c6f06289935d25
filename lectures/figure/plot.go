package figure

// A Plot is layers on two axes, drawn first to last. Each named layer is in the
// legend, once a name. Points that are NaN, infinite or out of range are clipped.
type Plot struct {
	Title  string
	X, Y   Axis
	Layers []Layer
	Square bool // a unit is as long on both axes

	// Pointer names the knobs that a click sets to its x and y, if any.
	Pointer [2]string
}

// Heading is the figure's title.
func (p Plot) Heading() string { return p.Title }

// A Layer is a Line, Band, Points, Area, Histogram, Heat, Ellipse, Rule or Label.
type Layer interface{ layer() }

// A Stroke tells lines apart without colour.
type Stroke uint8

// The strokes.
const (
	Solid Stroke = iota
	Dashed
	Dotted
)

// A Mark tells points apart without colour.
type Mark uint8

// The marks. A Speck is the smallest, for clouds of points.
const (
	Dot Mark = iota
	Ring
	Cross
	Diamond
	Speck
)

// A Line joins points in order. A NaN breaks it.
type Line struct {
	Name   string
	Color  Color
	Stroke Stroke
	X, Y   []float64
}

// A Band shades between two curves.
type Band struct {
	Name         string
	Color        Color
	X, Low, High []float64
}

// Points are marks that are not joined.
type Points struct {
	Name  string
	Color Color
	Mark  Mark
	X, Y  []float64
}

// An Area shades between a curve and zero.
type Area struct {
	Name         string
	Color        Color
	NegativeName string
	Negative     Color // the colour below zero, if it differs
	X, Y         []float64
}

// A Histogram is rectangles between consecutive Edges.
type Histogram struct {
	Name    string
	Color   Color
	Edges   []float64
	Heights []float64
	Base    []float64 // what each rectangle stands on, if not zero
}

// Heat colours cells centred on X and Y by Z[row][column], where rows go with Y.
// A NaN cell is not computed yet.
type Heat struct {
	X, Y  []float64
	Z     [][]float64
	Scale Axis // the colour scale: its label, range and spacing

	// Classes, if any, name the values 0, 1, … of Z, and replace the scale.
	Classes []Span
}

// An Ellipse is contours of a two-dimensional Gaussian.
type Ellipse struct {
	Name       string
	Color      Color
	Stroke     Stroke
	Mean       [2]float64
	Covariance [2][2]float64
	Radii      []float64 // in standard deviations
}

// A Rule is a reference line across the figure, at a value of y, or of x if it is Vertical.
type Rule struct {
	Name     string
	Color    Color
	At       float64
	Vertical bool
}

// A Label is text beside a point.
type Label struct {
	Text  string
	Color Color
	X, Y  float64
}

func (Line) layer()      {}
func (Band) layer()      {}
func (Points) layer()    {}
func (Area) layer()      {}
func (Histogram) layer() {}
func (Heat) layer()      {}
func (Ellipse) layer()   {}
func (Rule) layer()      {}
func (Label) layer()     {}
