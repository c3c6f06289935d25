package figure

import "slices"

// A Key is an entry of a legend.
type Key struct {
	Name    string
	Color   Color
	Swatch  Swatch
	Stroke  Stroke  // of a LineSwatch
	Mark    Mark    // of a MarkSwatch
	Texture int     // which of the figure's fills of its kind this is, to tell them apart without colour
	Range   Axis    // of a RampSwatch
	Ramp    []Color // of a RampSwatch
}

// A Swatch is the kind of sample that a Key shows.
type Swatch uint8

// The swatches.
const (
	LineSwatch Swatch = iota
	UprightSwatch
	MarkSwatch
	BandSwatch
	AreaSwatch
	BinSwatch
	BlockSwatch
	RampSwatch
)

type legend []Key

// mostKeys is more than any legend can show. It bounds the work on a plot of very many layers.
const mostKeys = 256

func (l *legend) add(key Key) {
	if key.Name != "" && len(*l) < mostKeys && !slices.ContainsFunc(*l, func(k Key) bool { return k.Name == key.Name }) {
		*l = append(*l, key)
	}
}

func (r Rule) key(upright bool) Key {
	if upright {
		return Key{Name: r.Name, Color: r.Color, Swatch: UprightSwatch, Stroke: Dashed}
	}
	return Key{Name: r.Name, Color: r.Color, Stroke: Dashed}
}

// Legend has a key for each name among the layers, and a heat map's colour scale.
func (p Plot) Legend() []Key {
	var keys legend
	for i, layer := range p.Layers {
		switch l := layer.(type) {
		case Line:
			keys.add(Key{Name: l.Name, Color: l.Color, Stroke: l.Stroke})
		case Ellipse:
			keys.add(Key{Name: l.Name, Color: l.Color, Stroke: l.Stroke})
		case Rule:
			keys.add(l.key(l.Vertical))
		case Points:
			keys.add(Key{Name: l.Name, Color: l.Color, Swatch: MarkSwatch, Mark: l.Mark})
		case Band:
			keys.add(Key{Name: l.Name, Color: l.Color, Swatch: BandSwatch, Texture: p.Texture(i)})
		case Area:
			keys.add(Key{Name: l.Name, Color: l.Color, Swatch: AreaSwatch, Texture: p.Texture(i)})
			keys.add(Key{Name: l.NegativeName, Color: l.Below(), Swatch: AreaSwatch, Texture: p.Texture(i) + 1})
		case Histogram:
			keys.add(Key{Name: l.Name, Color: l.Color, Swatch: BinSwatch, Texture: p.Texture(i)})
		case Heat:
			for level, class := range l.Classes {
				keys.add(Key{Name: class.Text, Color: class.Color.or(Muted), Swatch: BlockSwatch, Texture: level})
			}
			if len(l.Classes) == 0 {
				scale := l.Range()
				keys = append(keys, Key{Name: scale.Caption(), Swatch: RampSwatch, Range: scale, Ramp: l.Colors()})
			}
		}
	}
	return keys
}

// Texture counts the layers before layer i that are fills of its kind.
func (p Plot) Texture(i int) int {
	switch earlier := p.Layers[:min(i, mostKeys)]; p.Layers[i].(type) {
	case Band:
		return count[Band](earlier)
	case Area:
		return count[Area](earlier)
	case Histogram:
		return count[Histogram](earlier)
	}
	return 0
}

func count[Kind Layer](layers []Layer) (n int) {
	for _, layer := range layers {
		if _, is := layer.(Kind); is {
			n++
		}
	}
	return n
}

// Legend has a key for each named series and rule.
func (b Bars) Legend() []Key {
	var keys legend
	for i, series := range b.Series {
		keys.add(Key{Name: series.Name, Color: series.Color, Swatch: BlockSwatch, Texture: i})
	}
	for _, rule := range b.Rules {
		keys.add(rule.key(true))
	}
	return keys
}

// Legend is the matrix's colour scale.
func (m Matrix) Legend() []Key {
	return []Key{{Swatch: RampSwatch, Range: m.Range(), Ramp: ramp(diverging)}}
}
