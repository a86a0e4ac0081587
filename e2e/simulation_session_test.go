package e2e

import "testing"

func TestSimulatedCommandsAnswerAsOnKind(t *testing.T) {
	t.Parallel()
	wantSameAnswers(serve(t))
}

// wantSameAnswers runs commands whose output is the same on both engines.
func wantSameAnswers(s *site) {
	s.start("playground")
	for _, name := range []string{"signing", "following"} {
		write(s.t, s.home(name), simulationFile(s.t, name+".sh"))
		wantEqual(s.t, "the output of "+name, s.sh("bash "+name+" 2>&1 | sed 's| *$||'")+"\n", simulationFile(s.t, name+".txt"))
	}
}
