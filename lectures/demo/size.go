package demo

import (
	"reflect"

	"vitui/lectures/dataset"
)

// size estimates a tape's bytes from two frames: what the middle one does not
// share with the last is taken to be the cost of each.
func (t *tape[S]) size() int {
	frames, seen := t.all(), map[uintptr]bool{}
	if len(frames) == 0 {
		return 0
	}
	last := heapBytes(reflect.ValueOf(frames[len(frames)-1]), seen)
	each := heapBytes(reflect.ValueOf(frames[len(frames)/2]), seen)
	return last + len(frames)*each + cap(frames)*int(reflect.TypeFor[Frame[S]]().Size())
}

// heapBytes counts what v points to, less what has been seen and the data, which a run only borrows.
func heapBytes(v reflect.Value, seen map[uintptr]bool) (bytes int) {
	switch v.Kind() {
	case reflect.String:
		return v.Len()
	case reflect.Struct:
		for i := range v.NumField() {
			bytes += heapBytes(v.Field(i), seen)
		}
	case reflect.Pointer, reflect.Slice:
		if v.IsNil() || seen[v.Pointer()] || v.Type() == reflect.TypeFor[*dataset.Table]() {
			return 0
		}
		seen[v.Pointer()] = true
		each := int(v.Type().Elem().Size())
		if v.Kind() == reflect.Pointer {
			return each + heapBytes(v.Elem(), seen)
		}
		bytes = v.Cap() * each
		fallthrough
	case reflect.Array:
		if v.Len() > 0 {
			bytes += v.Len() * heapBytes(v.Index(v.Len()-1), seen)
		}
	}
	return bytes
}
