package process

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// input feeds standard input to the sink. Nobody can type into a container's own, so one that is open never ends.
func (sh *shell) input(to sink) {
	if sh.in != nil {
		sh.in(to)
	} else if sh.Stdin {
		panic(blocked{})
	}
}

// feed passes on the files, or else standard input, and returns 1 if one could not be read.
func (sh *shell) feed(tool string, names []string, to sink) (status int) {
	if len(names) == 0 {
		sh.input(to)
	}
	for _, name := range names {
		if text, err := sh.read(name); err != nil {
			status = sh.fail(1, "%s: can't open '%s': %v", tool, name, err)
		} else {
			to(text)
		}
	}
	return status
}

// feedLines is feed, a line at a time.
func (sh *shell) feedLines(tool string, names []string, to sink) int {
	var partial strings.Builder
	status := sh.feed(tool, names, func(text string) {
		for piece := range strings.Lines(text) {
			sh.charge(16 + len(piece))
			if partial.WriteString(piece); strings.HasSuffix(piece, "\n") {
				to(partial.String())
				partial.Reset()
			}
		}
	})
	if partial.Len() > 0 {
		to(partial.String())
	}
	return status
}

func cat(sh *shell, args []string) int {
	_, names := options("cat", args, "")
	return sh.feed("cat", names, sh.out)
}

func tee(sh *shell, args []string) int {
	given, names := options("tee", args, "a")
	sinks := []sink{sh.out}
	status := sh.each("tee", names, func(name string) error {
		to, err := sh.create(name, given != "")
		if err == nil {
			sinks = append(sinks, to)
		}
		return err
	})
	sh.input(func(text string) {
		sh.charge(len(sinks))
		for _, to := range sinks {
			to(text)
		}
	})
	return status
}

func grep(sh *shell, args []string) int {
	given, rest := options("grep", args, "qivEF")
	if len(rest) == 0 {
		return sh.fail(2, "usage: grep PATTERN [FILE]...")
	}
	has := func(option string) bool { return strings.Contains(given, option) }
	expression := rest[0]
	if has("F") {
		expression = regexp.QuoteMeta(expression)
	} else if !has("E") && strings.ContainsAny(expression, `\|+?(){}`) {
		// These mean other things to a basic expression than to Go.
		panic(unsimulated("grep " + expression))
	}
	if has("i") {
		expression = "(?i)" + expression
	}
	matches, found := sh.matcher(expression), false
	if sh.feedLines("grep", rest[1:], func(line string) {
		if line = strings.TrimSuffix(line, "\n"); matches(line) != has("v") {
			if found = true; !has("q") {
				sh.out(line + "\n")
			}
		}
	}) != 0 {
		return 2
	}
	return statusOf(found)
}

var lineCount = regexp.MustCompile(`^-n?(\+?\d+)$`)

// countOption splits off -n N in any of its spellings.
func countOption(args []string) (count string, rest []string) {
	count = "10"
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg == "-n" && i+1 < len(args) {
			i++
			arg += args[i]
		}
		if found := lineCount.FindStringSubmatch(arg); found != nil {
			count = found[1]
		} else {
			rest = append(rest, arg)
		}
	}
	return count, rest
}

func head(sh *shell, args []string) int {
	count, args := countOption(args)
	_, names := options("head", args, "")
	left, _ := strconv.Atoi(count) // Too many digits give the largest number.
	return sh.feedLines("head", names, func(line string) {
		if left--; left >= 0 {
			sh.out(line)
		}
	})
}

func tail(sh *shell, args []string) int {
	count, args := countOption(args)
	given, names := options("tail", args, "fF")
	var lines []string
	status := sh.feedLines("tail", names, func(line string) { lines = append(lines, line) })
	n, _ := strconv.Atoi(count) // Too many digits give the largest number.
	from := len(lines) - n
	if strings.HasPrefix(count, "+") {
		from = n - 1
	}
	for _, line := range lines[min(max(from, 0), len(lines)):] {
		sh.out(line)
	}
	switch {
	case given == "" || len(names) == 0:
		return status
	case status != 0 && !strings.Contains(given, "F"):
		return sh.fail(1, "tail: no files")
	}
	sh.follow(names)
	return 0
}

func wc(sh *shell, args []string) int {
	if !slices.Equal(args, []string{"-l"}) {
		panic(unsimulated("wc " + strings.Join(args, " ")))
	}
	lines := 0
	sh.input(func(text string) { lines += strings.Count(text, "\n") })
	sh.out(fmt.Sprintln(lines))
	return 0
}

// each does a tool's work on every file, and tells of those where it failed.
func (sh *shell) each(tool string, names []string, do func(name string) error) (status int) {
	for _, name := range names {
		if err := do(name); err != nil {
			status = sh.fail(1, "%s: %s: %v", tool, name, err)
		}
	}
	return status
}

func ls(sh *shell, args []string) int {
	_, names := options("ls", args, "1")
	if len(names) == 0 {
		names = []string{"."}
	}
	return sh.each("ls", names, func(name string) error {
		f, entries := sh.stat(name), []string{name}
		if f == nil {
			return errNoFile
		} else if f.dir {
			entries = sh.names(name)
		}
		for _, entry := range entries {
			sh.out(entry + "\n")
		}
		return nil
	})
}

func touch(sh *shell, args []string) int {
	_, names := options("touch", args, "")
	return sh.each("touch", names, func(name string) error {
		_, err := sh.create(name, true)
		return err
	})
}

func mkdir(sh *shell, args []string) int {
	_, names := options("mkdir", args, "p")
	return sh.each("mkdir", names, func(name string) error {
		s := sh.locate(name)
		if err := sh.writable(s); err != nil && sh.files[s.key] == nil {
			return err
		}
		for ; s.name != "/" && sh.files[s.key] == nil; s = sh.locate(path.Dir(s.name)) {
			sh.write(s, makeDir, "")
		}
		return nil
	})
}

func rm(sh *shell, args []string) int {
	given, names := options("rm", args, "rf")
	return sh.each("rm", names, func(name string) error {
		s := sh.locate(name)
		if !strings.Contains(given, "f") && sh.stat(name) == nil {
			return errNoFile
		} else if err := sh.writable(s); err != nil {
			return err
		}
		sh.write(s, remove, "")
		return nil
	})
}

func cp(sh *shell, args []string) int {
	_, names := options("cp", args, "f")
	if len(names) < 2 {
		return sh.fail(1, "usage: cp SOURCE... DEST")
	}
	target := names[len(names)-1]
	intoDir := strings.HasSuffix(target, "/")
	if s := sh.locate(target); s.known() || sh.files[s.key] != nil {
		f := sh.stat(target)
		intoDir = f != nil && f.dir
	}
	return sh.each("cp", names[:len(names)-1], func(name string) error {
		text, err := sh.read(name)
		if err != nil {
			return err
		}
		copied := target
		if intoDir {
			copied = path.Join(target, path.Base(name))
		}
		to, err := sh.create(copied, false)
		if err == nil {
			to(text)
		}
		return err
	})
}
