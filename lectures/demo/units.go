package demo

// InUnitsOf suits a result's decimals to a unit that depends on the data: one
// fewer for each power of ten above 1, and one more for each below.
func (r Result[K, S]) InUnitsOf(unit func(K) float64) Result[K, S] {
	return Result[K, S]{r.Output, func(k K, s S) Value {
		value := r.of(k, s)
		value.Unit = unit(k)
		return value
	}}
}
