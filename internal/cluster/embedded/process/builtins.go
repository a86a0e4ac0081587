package process

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// builtin runs a command that only a shell has, and reports whether the name is one.
func (sh *shell) builtin(name string, args []string) (status int, ok bool) {
	switch name {
	case ":", "trap":
	case "exit":
		panic(exit(sh.statusIn(args)))
	case "return":
		status, sh.jump = sh.statusIn(args), returning
	case "break", "continue":
		if len(args) > 0 {
			panic(unsimulated(name + " with a count"))
		}
		sh.jump = map[string]jump{"break": breaking, "continue": continuing}[name]
	case "exec":
		if len(args) == 0 {
			panic(unsimulated("exec with no command"))
		}
		panic(exit(sh.run(args)))
	case "wait":
		sh.waitUntil(sh.background)
	case "shift":
		sh.args = sh.args[min(1, len(sh.args)):]
	case "unset":
		for _, name := range args {
			delete(sh.vars, name)
		}
	case "set":
		sh.setOptions(args)
	case ".", "source":
		script, err := sh.read(append(args, "")[0])
		if err != nil {
			return sh.fail(1, "sh: can't open '%s': %v", strings.Join(args, " "), err), true
		}
		status, sh.jump = sh.source(script), noJump
	case "cd":
		status = sh.cd(append(args, "/root")[0])
	case "listen":
		if !sh.inImage {
			return 0, false
		}
		status = sh.listen(args)
	default:
		return 0, false
	}
	return status, true
}

func (sh *shell) statusIn(args []string) int {
	if len(args) == 0 {
		return sh.status
	}
	status, err := strconv.Atoi(args[0])
	if err != nil {
		return sh.fail(2, "sh: Illegal number: %s", args[0])
	}
	return status
}

func (sh *shell) setOptions(args []string) {
	for i, arg := range args {
		on := strings.HasPrefix(arg, "-")
		switch {
		case arg == "pipefail" && i > 0:
			sh.pipeFail = strings.HasPrefix(args[i-1], "-")
		case !on && !strings.HasPrefix(arg, "+") || strings.Trim(arg[1:], "euxo") != "":
			panic(unsimulated("the shell option " + arg))
		default:
			if strings.Contains(arg, "e") {
				sh.errExit = on
			}
			if strings.Contains(arg, "u") {
				sh.noUnset = on
			}
		}
	}
}

func (sh *shell) cd(dir string) int {
	if f := sh.stat(dir); f == nil || !f.dir {
		return sh.fail(2, "sh: cd: can't cd to %s: %v", dir, errNoFile)
	}
	sh.dir = sh.locate(dir).name
	return 0
}

var portSetting = regexp.MustCompile(`(?im)(?:^|[{;])\s*(?:listen|port)\s+(?:\S*:)?(\d{1,5})\b`)

func (sh *shell) listen(args []string) int {
	number, err := strconv.Atoi(append(args, "")[0])
	if err != nil {
		return sh.fail(1, "listen: %q is not a port", strings.Join(args, " "))
	}
	port := Port{At: sh.now, Number: number, Paths: args[1:], NotHTTP: slices.Equal(args[1:], []string{"tcp"})}
	var configured []int
	for _, mount := range sh.Mounts {
		if !underAny(mount.Path, sh.Image.Config) {
			continue
		}
		port.Paths = nil
		for _, f := range mount.Files {
			sh.charge(len(f.Text))
			for _, found := range portSetting.FindAllStringSubmatch(f.Text, -1) {
				number, _ := strconv.Atoi(found[1]) // It is five digits at most.
				configured = append(configured, number)
			}
		}
	}
	if len(configured) == 0 {
		configured = []int{number}
	}
	sh.trace.Serves = true
	for _, port.Number = range configured {
		sh.trace.Ports = append(sh.trace.Ports, port)
	}
	return 0
}
