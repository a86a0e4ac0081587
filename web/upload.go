package web

import (
	"errors"
	"io"
	"net/http"
	"strconv"

	"github.com/kubedrome/kubedrome/internal/mission"
	"github.com/kubedrome/kubedrome/internal/prose"
)

const uploadsPath = "/uploads"

func listUploads(w http.ResponseWriter, r *http.Request) {
	render(w, r, http.StatusOK, uploadsPage(visitOf(r).teacher.Uploads(), nil, parseID[int](r.FormValue("saved"))))
}

func sendUpload(w http.ResponseWriter, r *http.Request) error {
	file, header, err := r.FormFile("zip")
	if err != nil {
		return prose.Refusal("Choose a zip file to upload.")
	}
	defer file.Close()
	archive, err := io.ReadAll(file)
	if err != nil {
		return err
	}
	teacher := visitOf(r).teacher
	ids, err := teacher.Send(r.Context(), header.Filename, archive)
	if faults, ok := errors.AsType[mission.Faults](err); ok {
		render(w, r, http.StatusUnprocessableEntity, uploadsPage(teacher.Uploads(), faults, 0))
		return nil
	} else if len(ids) == 1 {
		return goTo(w, r, uploadURL(ids[0]), err)
	}
	return goTo(w, r, uploadsPath+"?saved="+strconv.Itoa(len(ids)), err)
}

func previewUpload(w http.ResponseWriter, r *http.Request) {
	render(w, r, http.StatusOK, previewPage(visitOf(r).upload))
}

func deleteUpload(w http.ResponseWriter, r *http.Request) error {
	v := visitOf(r)
	return goTo(w, r, uploadsPath, v.teacher.DeleteUpload(r.Context(), v.upload.ID))
}
