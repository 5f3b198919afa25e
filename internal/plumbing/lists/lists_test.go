package lists

import (
	"fmt"
	"testing"
)

func TestTheOrderIsThatOfFirstAppearance(t *testing.T) {
	words := []string{"tea", "pots", "tea", "cup"}
	length := func(word string) int { return len(word) }
	got := fmt.Sprint(Distinct(words), DistinctBy(words, length), GroupBy(words, length))
	if want := "[tea pots cup] [tea pots] [[tea tea cup] [pots]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
