package match

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
)

// Difference is one place where an object departs from a partial manifest.
type Difference struct {
	Path string
	// Found is empty where the object has nothing.
	Found, Wanted string
}

// Clause follows the object's name: "has spec.replicas 2; it needs 3".
func (d Difference) Clause() string {
	if d.Found == "" {
		return fmt.Sprintf("has no %s; it needs %s", d.Path, d.Wanted)
	}
	return fmt.Sprintf("has %s %s; it needs %s", d.Path, d.Found, d.Wanted)
}

// Compare returns how object departs from the tree. It may have more fields and items, in any order.
func (t *Tree) Compare(object Object) []Difference { return t.compare("", object) }

func (t *Tree) compare(path string, found any) (differences []Difference) {
	differs := func(wanted string) []Difference {
		d := Difference{Path: path, Wanted: wanted}
		if found != nil {
			d.Found = Spell(found)
		}
		return []Difference{d}
	}
	items, isList := found.([]any)
	fields, isMapping := found.(Object)
	switch {
	case t.Shape == Null || t.Shape == List && len(t.Children) == 0:
		if found != nil && (!isList && !isMapping || len(items)+len(fields) > 0) {
			return differs("none")
		}
	case t.Shape == Scalar:
		if !t.equals(found) {
			return differs(t.String())
		}
	case t.Shape == Mapping && !isMapping && (found != nil || len(t.Children) == 0):
		return differs(t.String())
	case t.Shape == Mapping:
		for _, child := range t.Children {
			differences = append(differences, child.compare(strings.TrimPrefix(path+"."+child.Key, "."), fields[child.Key])...)
		}
	case t.Key == "command" || t.Key == "args":
		if !slices.EqualFunc(t.Children, items, (*Tree).equals) {
			return differs(t.String())
		}
	default:
		wanted, spare := t.pairUp(items)
		if len(wanted) == 0 {
			return nil
		} else if len(spare) == 0 || wanted[0].Shape != Mapping {
			return differs("an item " + wanted[0].String())
		}
		// The nearest item tells more than the whole list.
		for n, i := range spare {
			if some := wanted[0].compare(fmt.Sprintf("%s[%d]", path, i), items[i]); n == 0 || len(some) < len(differences) {
				differences = some
			}
		}
	}
	return differences
}

// pairUp gives as many wanted items as it can an item of their own, and returns what is left of each side.
func (t *Tree) pairUp(items []any) (wanted []*Tree, spare []int) {
	// Each pair is compared once, or nested lists would take exponential time.
	fits := make([][]int, len(t.Children))
	for w, child := range t.Children {
		for i, item := range items {
			if len(child.compare("", item)) == 0 {
				fits[w] = append(fits[w], i)
			}
		}
	}
	// Taking the first fit could use up the one item that a narrower wish needs.
	takenBy := map[int]int{}
	var place func(w int, tried map[int]bool) bool
	place = func(w int, tried map[int]bool) bool {
		for _, i := range fits[w] {
			if tried[i] {
				continue
			}
			tried[i] = true
			if other, taken := takenBy[i]; !taken || place(other, tried) {
				takenBy[i] = w
				return true
			}
		}
		return false
	}
	for w, child := range t.Children {
		if !place(w, map[int]bool{}) {
			wanted = append(wanted, child)
		}
	}
	for i := range items {
		if _, taken := takenBy[i]; !taken {
			spare = append(spare, i)
		}
	}
	return wanted, spare
}

func (t *Tree) equals(found any) bool {
	if t.Quantity && found != nil {
		return sameQuantity(t.Text, fmt.Sprint(found))
	}
	switch found := found.(type) {
	case nil:
		return t.Omitted && (t.Value == "" || t.Value == false || t.Value == int64(0))
	case string:
		return found == t.Text
	case int64:
		return t.Value == found || t.Value == float64(found)
	case float64:
		return t.Value == found || t.Value == int64(found) && found == float64(int64(found))
	case bool:
		return t.Value == found
	default:
		return false
	}
}

// sameQuantity reports whether both are quantities, of one value.
func sameQuantity(a, b string) bool {
	x, xErr := resource.ParseQuantity(a)
	y, yErr := resource.ParseQuantity(b)
	return xErr == nil && yErr == nil && x.Cmp(y) == 0
}
