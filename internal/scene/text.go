package scene

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/mitchellh/go-wordwrap"
	"k8s.io/cli-runtime/pkg/printers"
)

// Print writes the explanation for a terminal that many columns wide. With 0, no line is wrapped.
func (e Explanation) Print(w io.Writer, width int) error {
	wrapped := func(lead, words string) string {
		if room := width - len(lead); room >= 20 {
			words = wordwrap.WrapString(words, uint(room))
		}
		return lead + strings.ReplaceAll(words, "\n", "\n"+strings.Repeat(" ", len(lead)))
	}
	var text strings.Builder
	fmt.Fprintln(&text, wrapped("", e.Summary))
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
	for _, row := range e.Rows {
		if len(row.Remarks) > 0 {
			fmt.Fprintf(&text, "\n%s\n", row.Node.Name)
		}
		for _, remark := range row.Remarks {
			fmt.Fprintln(&text, wrapped("  "+Word(remark.Bearing)+": ", remark.Words))
		}
	}
	if note := e.Footnote(); note != "" {
		fmt.Fprintln(&text, "\n"+wrapped("", note))
	}
	// A webhook's refusal can hold anything.
	return printers.WriteEscaped(w, text.String())
}
