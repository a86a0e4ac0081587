package drive

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"github.com/kubedrome/kubedrome/internal/store"
)

// Prompt matches the workspace once its shell reaches the cluster, and Ready once the cluster has been handed over.
const Prompt, Ready = "#status[data-prompt]", "#status[data-ready]"

// InLine matches it while it waits for a seat.
const InLine = "#status[data-in-line]"

// Verdict matches the debrief of an attempt that ended so.
func Verdict(state store.State) string {
	if state == store.Passed {
		return "#verdict.passed"
	}
	return "#verdict:not(.passed)"
}

// Await follows an attempt's events until something in the view matches the CSS selector.
func (s *Server) Await(ctx context.Context, attempt, selector string) (Page, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.URL+attempt+"/events", nil)
	if err != nil {
		return Page{}, err
	}
	response, err := s.Client.Do(request)
	if err != nil {
		return Page{}, err
	}
	defer response.Body.Close()

	last := "nothing"
	for lines := bufio.NewReader(response.Body); ; {
		line, err := lines.ReadString('\n')
		if err != nil {
			return Page{}, fmt.Errorf("waited for %s (%w), and last saw: %s", selector, err, last)
		}
		data, ok := strings.CutPrefix(line, "data: ")
		if !ok || strings.TrimSpace(data) == "" {
			continue
		}
		var html string
		if err := json.Unmarshal([]byte(data), &html); err != nil {
			return Page{}, err
		}
		document, err := goquery.NewDocumentFromReader(strings.NewReader(html))
		if err != nil {
			return Page{}, err
		}
		view := Page{Document: document, Path: attempt}
		if view.Has(selector) {
			return view, nil
		}
		// A failed start waits for the learner, so no later event will come.
		if last = view.Words("body"); view.Has("#status:not([data-ready]) #restart") {
			return view, fmt.Errorf("waited for %s, but the start failed: %s", selector, view.Words("#status"))
		}
	}
}

// Start starts a mission, and returns its attempt's path once the cluster is ready.
func (s *Server) Start(ctx context.Context, mission string) (attempt string, err error) {
	page, err := s.Post(ctx, "/missions/"+mission+"/start", nil)
	if err != nil {
		return "", err
	}
	if !page.Has("#workspace") {
		return "", fmt.Errorf("%s did not start: %s", mission, page.Words("main"))
	}
	_, err = s.Await(ctx, page.Path, Ready)
	return page.Path, err
}
