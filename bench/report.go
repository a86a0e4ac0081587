package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"
)

// report is all the figures of a run.
type report struct {
	Tables []*table `json:"tables"`
}

type table struct {
	Title   string   `json:"title"`
	Columns []string `json:"columns"`
	Rows    []row    `json:"rows"`
}

// row may have fewer values than its table has columns.
type row struct {
	Name   string    `json:"name"`
	Values []float64 `json:"values"`
}

func (r *report) table(title string, columns ...string) *table {
	r.Tables = append(r.Tables, &table{Title: title, Columns: columns})
	return r.Tables[len(r.Tables)-1]
}

func (t *table) add(name string, values ...float64) { t.Rows = append(t.Rows, row{name, values}) }

// timesTable has the columns of addTimes.
func (r *report) timesTable(title string) *table {
	return r.table(title+", ms", "samples", "median", "95th percentile", "slowest")
}

func (t *table) addTimes(name string, times []time.Duration) {
	if len(times) > 0 {
		t.add(name, float64(len(times)), ms(quantile(times, 0.5)), ms(quantile(times, 0.95)), ms(slices.Max(times)))
	}
}

func (t *table) print() {
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	defer out.Flush()
	fmt.Fprintf(out, "\n%s\t%s\t\n", t.Title, strings.Join(t.Columns, "\t"))
	for _, r := range t.Rows {
		cells := make([]string, len(t.Columns))
		for i, value := range r.Values {
			cells[i] = strconv.FormatFloat(value, 'g', 3, 64)
			if math.Abs(value) >= 100 {
				cells[i] = strconv.FormatFloat(value, 'f', 0, 64)
			}
		}
		fmt.Fprintf(out, "%s\t%s\t\n", r.Name, strings.Join(cells, "\t"))
	}
}

func (r *report) save(path string) error {
	text, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o600)
}

// quantile returns the value that the given share of the values lies below.
func quantile[Value cmp.Ordered](values []Value, share float64) Value {
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)))]
}

func ms(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func timed(do func() error) (time.Duration, error) {
	began := time.Now()
	err := do()
	return time.Since(began), err
}

func repeat(count int, do func() error) (times []time.Duration, _ error) {
	for range count {
		took, err := timed(do)
		if err != nil {
			return nil, err
		}
		times = append(times, took)
	}
	return times, nil
}
