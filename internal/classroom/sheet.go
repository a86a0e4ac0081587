package classroom

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// sheet is a CSV file for a spreadsheet. Only end tells of a write that failed.
type sheet struct {
	writer *csv.Writer
	width  int
}

func newSheet(w io.Writer, header []string) sheet {
	s := sheet{csv.NewWriter(w), len(header)}
	s.writer.UseCRLF = true
	// Without the mark, Excel reads UTF-8 as the system's own encoding.
	header[0] = "\uFEFF" + header[0]
	s.add(header)
	return s
}

// add fills the row out to the length of the header.
func (s sheet) add(row []string) {
	_ = s.writer.Write(append(row, make([]string, s.width-len(row))...))
}

func (s sheet) end() error {
	s.writer.Flush()
	return s.writer.Error()
}

// text puts an apostrophe wherever a spreadsheet could begin a formula: at the start, and after
// each character that some locale or setting takes for the end of a cell.
func text(words string) string {
	var out strings.Builder
	atStart := true
	for _, r := range words {
		if atStart && strings.ContainsRune("=+-@＝＋－＠", r) {
			out.WriteByte('\'')
		}
		out.WriteRune(r)
		atStart = strings.ContainsRune(";\t\r\n", r) || atStart && (r == '"' || unicode.IsSpace(r) || !unicode.IsGraphic(r))
	}
	return out.String()
}

func truth(b bool) string { return strings.ToUpper(strconv.FormatBool(b)) }

// date is in the form that spreadsheets read as one.
func date(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.DateTime)
}
