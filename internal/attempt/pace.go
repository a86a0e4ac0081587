package attempt

import (
	"bufio"
	"context"
	"io"
	"strings"
	"sync"

	"github.com/kubedrome/kubedrome/internal/bash"
	"github.com/kubedrome/kubedrome/internal/workstation"
)

// A script could do a step and undo it between two grades, or run ahead of the next step's
// set-up. So after each command it says paceMark, and waits on a pipe until it has been graded.
const (
	paceMark    = "\x1ekubedrome-pace\n"
	pacePrelude = `_pipe=$HOME/.pace; mkfifo "$_pipe"; exec 198>&1 199<>"$_pipe"; ` +
		`_pace() { local status=$?; printf '\036kubedrome-pace\n' >&198; read -r -u 199 _; return $status; }; `
	paceRelease = `echo 1<>~/.pace`
)

func (t *Trial) runPaced(ctx context.Context, station *workstation.Workstation, script string, output io.Writer) (int, error) {
	lines, into := io.Pipe()
	var following sync.WaitGroup
	defer following.Wait()
	defer into.Close()
	following.Go(func() {
		for reader := bufio.NewReader(lines); ; {
			line, err := reader.ReadString('\n')
			line, paused := strings.CutSuffix(line, paceMark)
			_, _ = io.WriteString(output, line) // The verdict does not depend on it.
			if err != nil {
				return
			} else if !paused {
				continue
			}
			if !t.course.inLastStep() {
				t.course.settle(ctx)
			}
			_, _ = station.Run(ctx, []byte(paceRelease), io.Discard) // Then the script's own run fails too.
		}
	})
	return station.Run(ctx, []byte(pacePrelude+bash.Follow(script, "_pace")), into)
}
