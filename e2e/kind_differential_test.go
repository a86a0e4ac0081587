package e2e

import "testing"

// The records are what real kubelets do. The embedded engine is held to them in every run of the tests.
func TestKindAndEmbeddedRunPodsAlike(t *testing.T) {
	d := needKind(t)
	t.Run("kind", func(t *testing.T) { wantAsRecorded(serveWith(t, d.env)) })
	t.Run("embedded", func(t *testing.T) { wantAsRecorded(serve(t)) })
}

func TestKindAndEmbeddedSignAndFollowLogsAlike(t *testing.T) {
	d := needKind(t)
	t.Run("kind", func(t *testing.T) { wantSameAnswers(serveWith(t, d.env)) })
	t.Run("embedded", func(t *testing.T) { wantSameAnswers(serve(t)) })
}
