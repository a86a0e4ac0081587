package drive

import (
	"context"
	"encoding/base64"
	"fmt"
	"strings"
)

// Turn goes to a task of an open exam, and returns the name of its host.
func (s *Server) Turn(ctx context.Context, exam string, task int) (host string, err error) {
	if _, err := s.Post(ctx, fmt.Sprintf("%s/tasks/%d/turn", exam, task), nil); err != nil {
		return "", err
	}
	page, err := s.Get(ctx, exam)
	if err != nil {
		return "", err
	}
	return strings.TrimPrefix(page.Words("#login code"), "ssh "), nil
}

// Over returns the command that runs a script on an exam's host.
func Over(host, script string) string {
	return fmt.Sprintf(`ssh -n %s "$(base64 -d <<<%s)"`, host, base64.StdEncoding.EncodeToString([]byte(script)))
}

// Report waits for an exam to be graded, and returns its report.
func (s *Server) Report(ctx context.Context, exam string) (page Page, err error) {
	err = Until(ctx, func() (err error) {
		if page, err = s.Get(ctx, exam); err == nil && !page.Has("#verdict") {
			return fmt.Errorf("the exam has no verdict: %s", page.Words("main"))
		}
		return err
	})
	return page, err
}
