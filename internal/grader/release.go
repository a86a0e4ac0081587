package grader

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"io"
	"slices"
	"strconv"
	"strings"

	chartutil "helm.sh/helm/v4/pkg/chart/common/util"
	corev1 "k8s.io/api/core/v1"

	"github.com/kubedrome/kubedrome/internal/match"
	"github.com/kubedrome/kubedrome/internal/mission"
)

// maxRelease bounds a record once it is unpacked. Helm's own reader has no bound, and the learner can write one.
const maxRelease = 16 << 20

// revision is what Helm stores of one in a Secret.
type revision struct {
	Version int `json:"version"`
	Info    struct {
		Status string `json:"status"`
	} `json:"info"`
	Chart struct {
		Metadata struct{ Name, Version string } `json:"metadata"`
		Values   match.Object                   `json:"values"`
	} `json:"chart"`
	Config match.Object `json:"config"`
}

func (e *evidence) release(want *mission.Release) finding {
	records := filter(typed[corev1.Secret](e.now, mission.Target{Of: mission.Ref{Kind: mission.KindSecret}, Namespace: want.Namespace}),
		func(s *corev1.Secret) bool { return s.Labels["owner"] == "helm" && s.Labels["name"] == want.Name })
	if len(records) == 0 {
		return finding{met: want.Status == mission.Uninstalled, observed: "There is no release " + want.Name + " in the namespace " + want.Namespace + "."}
	}
	number := func(s *corev1.Secret) int {
		n, _ := strconv.Atoi(s.Labels["version"]) // Then it is not the latest.
		return n
	}
	record := slices.MaxFunc(records, func(a, b *corev1.Secret) int { return cmp.Compare(number(a), number(b)) })
	latest, err := unpackRevision(record.Data["release"])
	if err != nil {
		return unmet("The Secret %s is not a release that Helm wrote.", record.Name)
	}
	subject, chart := "The release "+want.Name, latest.Chart.Metadata
	var faults []finding
	if status := latest.Info.Status; status != string(want.Status) {
		fault := unmet("%s is %s; it needs to be %s.", subject, status, want.Status)
		fault.settling = strings.HasPrefix(status, "pending") || status == "uninstalling"
		faults = append(faults, fault)
	}
	if want.Chart != "" && chart.Name != want.Chart {
		faults = append(faults, unmet("%s is of the chart %s; it needs %s.", subject, chart.Name, want.Chart))
	} else if want.Version != "" && chart.Version != want.Version {
		faults = append(faults, unmet("%s has version %s of its chart; it needs %s.", subject, chart.Version, want.Version))
	}
	if latest.Version < want.MinRevision {
		faults = append(faults, unmet("%s is at revision %d; it needs to have kept its history, and be at %d or later.", subject, latest.Version, want.MinRevision))
	}
	values, _ := numbersAsText(chartutil.CoalesceTables(latest.Config, latest.Chart.Values)).(match.Object)
	faults = append(faults, faultsOf(subject, mismatches(want.Values, values))...)
	return met("%s is %s, at revision %d, from %s %s.", subject, want.Status, latest.Version, chart.Name, chart.Version).unless(faults)
}

func unpackRevision(record []byte) (r revision, _ error) {
	unpacked, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(record)))
	if err != nil {
		return r, err
	}
	decoder := json.NewDecoder(io.LimitReader(unpacked, maxRelease))
	decoder.UseNumber()
	err = decoder.Decode(&r)
	return r, err
}

// numbersAsText is there because --set gives 1.27 as text and a values file as a number, and a template prints both alike.
func numbersAsText(value any) any {
	switch value := value.(type) {
	case json.Number:
		return value.String()
	case match.Object:
		for key, field := range value {
			value[key] = numbersAsText(field)
		}
	case []any:
		for i, item := range value {
			value[i] = numbersAsText(item)
		}
	}
	return value
}
