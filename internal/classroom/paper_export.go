package classroom

import (
	"context"
	"io"
	"strconv"

	"github.com/kubedrome/kubedrome/internal/curriculum"
	"github.com/kubedrome/kubedrome/internal/exam"
	"github.com/kubedrome/kubedrome/internal/store"
)

// Scores are a paper's, for a spreadsheet.
type Scores []Seat

// Scores returns them.
func (p *Paper) Scores(ctx context.Context) (Scores, error) { return p.Seats(ctx) }

// WriteCSV writes a row for each learner, with their percentage in each domain.
func (s Scores) WriteCSV(w io.Writer) error {
	header := []string{"learner", "username", "extra_minutes", "verdict", "score", "unchecked", "started_utc", "ended_utc"}
	for _, domain := range curriculum.Domains {
		header = append(header, domain.ID)
	}
	sheet := newSheet(w, header)
	for _, seat := range s {
		row := []string{text(seat.Name), text(seat.Username), strconv.Itoa(seat.Extra)}
		if e := seat.Exam; e != nil && e.State == store.Graded {
			score := exam.ScoreOf(e.Tasks...)
			row = append(row, string(score.Verdict()), strconv.Itoa(score.Percent()), strconv.Itoa(score.Unchecked), date(e.Ready.UTC()), date(e.Ended.UTC()))
			for _, domain := range curriculum.Domains {
				cell := ""
				if score := exam.DomainScore(domain.ID, e.Tasks); score.Possible > 0 {
					cell = strconv.Itoa(score.Percent())
				}
				row = append(row, cell)
			}
		}
		sheet.add(row)
	}
	return sheet.end()
}
