package web

import (
	"fmt"
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"

	"github.com/kubedrome/kubedrome/internal/store"
)

// parseID gives 0, which nothing has, for anything but a number.
func parseID[ID ~int64 | ~int](text string) ID {
	id, _ := strconv.ParseInt(text, 10, 64)
	return ID(id)
}

func pathID[ID ~int64 | ~int](r *http.Request, name string) ID {
	return parseID[ID](chi.URLParam(r, name))
}

func attemptID(r *http.Request) store.AttemptID { return pathID[store.AttemptID](r, "attempt") }

func attemptURL(id store.AttemptID) string { return fmt.Sprintf("/attempts/%d", id) }

func startURL(missionID string) string { return "/missions/" + missionID + "/start" }

func classURL(id store.ClassID) string { return fmt.Sprintf("/classes/%d", id) }

func memberURL(class store.ClassID, id store.LearnerID) string {
	return fmt.Sprintf("%s/learners/%d", classURL(class), id)
}

func workURL(class store.ClassID, learner store.LearnerID, id store.AttemptID) string {
	return memberURL(class, learner) + attemptURL(id)
}

func personURL(id store.LearnerID) string { return fmt.Sprintf("/people/%d", id) }

func rosterURL(id store.ClassID) string      { return classURL(id) + "/learners" }
func assignmentsURL(id store.ClassID) string { return classURL(id) + "/assignments" }

func uploadURL(missionID string) string { return uploadsPath + "/" + missionID }

const examsPath = "/exams"

func examID(r *http.Request) store.ExamID { return pathID[store.ExamID](r, "exam") }

func examURL(id store.ExamID) string { return fmt.Sprintf("%s/%d", examsPath, id) }

// taskAction is below an exam's URL.
func taskAction(number int, action string) string { return fmt.Sprintf("tasks/%d/%s", number, action) }

func sitURL(id store.PaperID) string { return fmt.Sprintf("/papers/%d/sit", id) }

func papersURL(class store.ClassID) string { return classURL(class) + examsPath }

func paperURL(class store.ClassID, id store.PaperID) string {
	return fmt.Sprintf("%s/%d", papersURL(class), id)
}

func seatURL(paper store.Paper, learner store.LearnerID) string {
	return fmt.Sprintf("%s/learners/%d", paperURL(paper.Class, paper.ID), learner)
}
