package deck

// Slide returns the slide with exactly this id, or nil.
func (d *Deck) Slide(id string) *Slide { return d.byID[id] }
