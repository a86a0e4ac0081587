package proof

import (
	"encoding/xml"
	"slices"
)

type junitCounts struct {
	Tests    int     `xml:"tests,attr"`
	Failures int     `xml:"failures,attr"`
	Errors   int     `xml:"errors,attr"`
	Skipped  int     `xml:"skipped,attr"`
	Time     float64 `xml:"time,attr"`
}

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Class   string     `xml:"classname,attr"`
	Name    string     `xml:"name,attr"`
	Time    float64    `xml:"time,attr"`
	Failure *junitNote `xml:"failure"`
	Error   *junitNote `xml:"error"`
	Skipped *junitNote `xml:"skipped"`
	Output  string     `xml:"system-out,omitempty"`
}

type junitNote struct {
	Message string `xml:"message,attr"`
}

// JUnit returns the results as JUnit XML, with a suite for each mission.
func JUnit(results []Result) ([]byte, error) {
	var report junitReport
	for _, r := range results {
		i := slices.IndexFunc(report.Suites, func(s junitSuite) bool { return s.Name == r.Entry.ID })
		if i < 0 {
			i, report.Suites = len(report.Suites), append(report.Suites, junitSuite{Name: r.Entry.ID})
		}
		suite := &report.Suites[i]
		c, note := junitCase{Class: r.Entry.ID, Name: r.String(), Time: r.Took.Seconds(), Output: r.Log}, &junitNote{r.Why}
		for _, counts := range []*junitCounts{&report.junitCounts, &suite.junitCounts} {
			counts.Tests++
			counts.Time += c.Time
			switch r.Verdict {
			case Failed:
				c.Failure, counts.Failures = note, counts.Failures+1
			case Broken:
				c.Error, counts.Errors = note, counts.Errors+1
			case Skipped:
				c.Skipped, counts.Skipped = note, counts.Skipped+1
			case Proved:
			}
		}
		suite.Cases = append(suite.Cases, c)
	}
	text, err := xml.MarshalIndent(report, "", "  ")
	return slices.Concat([]byte(xml.Header), text, []byte("\n")), err
}
