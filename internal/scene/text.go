package scene

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"k8s.io/cli-runtime/pkg/printers"

	"github.com/kubedrome/kubedrome/internal/placement"
)

// Print writes the explanation for a terminal.
func (e Explanation) Print(w io.Writer) error {
	var text strings.Builder
	fmt.Fprintln(&text, e.Summary)
	if len(e.Rows) > 0 {
		table := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
		fmt.Fprint(table, "\nNODE\tOPEN\tPODS")
		for _, rule := range e.Rules {
			fmt.Fprint(table, "\t", strings.ToUpper(string(rule)))
		}
		for _, row := range e.Rows {
			fmt.Fprintf(table, "\n%s\t%s\t%d", row.Node.Name, map[bool]string{true: "yes", false: "no"}[row.Open()], row.Here)
			for _, rule := range e.Rules {
				fmt.Fprint(table, "\t", Word(row.Bearing(rule)))
			}
		}
		fmt.Fprintln(table)
		_ = table.Flush() // A Builder cannot fail.
	}
	soft := false
	for _, row := range e.Rows {
		if len(row.Remarks) > 0 {
			fmt.Fprintf(&text, "\n%s\n", row.Node.Name)
		}
		for _, remark := range row.Remarks {
			fmt.Fprintf(&text, "  %-9s %s\n", Word(remark.Bearing)+":", remark.Words)
			soft = soft || remark.Bearing == placement.Favours || remark.Bearing == placement.Discourages
		}
	}
	if soft {
		fmt.Fprintln(&text, "\n"+SoftNote)
	}
	// A webhook's refusal can hold anything.
	return printers.WriteEscaped(w, text.String())
}

// SoftNote says what the soft words mean.
const SoftNote = "A soft rule changes a node's score. It never keeps a pod off."
