// Package nearest suggests what a mistyped name may have been.
package nearest

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Hint names the few known names that are closest to typed: did you mean "a" or "b"?
func Hint(typed string, known []string) string {
	const most, longest = 3, 64
	if len(known) == 0 {
		return "there are none"
	}
	typed = strings.ToLower(typed[:min(len(typed), longest)])
	distances := make(map[string]int, len(known))
	for _, name := range known {
		lower := strings.ToLower(name[:min(len(name), longest)])
		distances[name] = levenshtein.ComputeDistance(typed, lower)
		if len(typed) > 1 && strings.Contains(lower, typed) {
			distances[name] = min(distances[name], 1)
		}
	}
	names := slices.Clone(known)
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(distances[a], distances[b]) })
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		if distances[name] <= distances[names[0]]+1 {
			quoted = append(quoted, strconv.Quote(name))
		}
	}
	return "did you mean " + strings.Join(quoted, " or ") + "?"
}
