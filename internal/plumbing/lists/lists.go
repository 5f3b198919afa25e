// Package lists has what package slices lacks. All of it keeps the order in which things first appear.
package lists

// Distinct returns each item once.
func Distinct[T comparable](items []T) []T {
	return DistinctBy(items, func(item T) T { return item })
}

// DistinctBy returns the first item of each key.
func DistinctBy[T any, K comparable](items []T, key func(T) K) (kept []T) {
	seen := map[K]bool{}
	for _, item := range items {
		if k := key(item); !seen[k] {
			seen[k], kept = true, append(kept, item)
		}
	}
	return kept
}

// GroupBy brings together the items of each key.
func GroupBy[S ~[]T, T any, K comparable](items S, key func(T) K) (groups []S) {
	places := map[K]int{}
	for _, item := range items {
		k := key(item)
		if _, isKnown := places[k]; !isKnown {
			places[k], groups = len(groups), append(groups, nil)
		}
		groups[places[k]] = append(groups[places[k]], item)
	}
	return groups
}

// Filter returns the items to keep, and leaves the list as it is.
func Filter[T any](items []T, keep func(T) bool) (kept []T) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Map returns what each item becomes. The result is never nil, so in JSON it is a list.
func Map[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Set returns a map that is true for each item.
func Set[T comparable](items []T) map[T]bool {
	has := make(map[T]bool, len(items))
	for _, item := range items {
		has[item] = true
	}
	return has
}
