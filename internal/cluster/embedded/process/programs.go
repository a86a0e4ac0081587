package process

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"mvdan.cc/sh/v3/expand"

	"github.com/kubedrome/kubedrome/internal/mission"
)

// program returns its exit status.
type program func(sh *shell, args []string) int

// tools is filled in by init, because sh is one of them and looks the others up.
var tools map[string]program

func init() {
	tools = map[string]program{
		"true": func(*shell, []string) int { return 0 }, "false": func(*shell, []string) int { return 1 },
		"sh": runShell, "ash": runShell, "bash": runShell, "test": test, "[": bracket,
		"echo": echo, "printf": printf, "sleep": sleep, "date": date, "seq": seq,
		"hostname": hostname, "id": id, "env": env, "printenv": printenv,
		"cat": cat, "tee": tee, "grep": grep, "head": head, "tail": tail, "wc": wc,
		"ls": ls, "touch": touch, "mkdir": mkdir, "rm": rm, "cp": cp,
	}
}

// realOnly are common programs and builtins that are not simulated. Any other name is taken not to exist.
var realOnly = strings.Fields(`. apk apt apt-get awk base64 basename bc busybox chgrp chmod chown command curl cut dd df diff dig dirname du
	egrep envsubst eval expr find free getent git gzip host httpd ifconfig ip java jq kill killall kubectl less ln logger md5sum mktemp more
	mount mv nc ncat netstat nice node nohup npm nslookup od openssl perl pgrep pidof ping pip pkill ps pwd python python3 read readlink rmdir
	sed sha256sum socat sort source ss ssh stat stress stress-ng su sync sysctl tar tcpdump telnet time timeout top tr traceroute type ulimit
	umask uname uniq unzip uptime usleep vi watch wget which whoami xargs yes`)

var binDirs = []string{"/bin", "/sbin", "/usr/bin", "/usr/sbin", "/usr/local/bin"}

const notExecutable = "permission denied"

// find returns the program, or runc's words for why there is none.
func (sh *shell) find(name string) (program, string) {
	base, missing := path.Base(name), "executable file not found in $PATH"
	if strings.Contains(name, "/") {
		missing = "stat " + name + ": no such file or directory"
		if f := sh.files[sh.locate(name).key]; f != nil && !f.executable {
			return nil, notExecutable
		} else if f != nil {
			return func(sh *shell, args []string) int { return runShell(sh, append([]string{name}, args...)) }, ""
		}
	}
	switch {
	case slices.Contains(sh.Image.Programs, base):
		return (*shell).imageScript, ""
	case slices.Contains(sh.Image.Clients, base):
		return func(sh *shell, _ []string) int {
			// Outside a probe it would be calling another pod.
			if !sh.probing {
				panic(unsimulated(base))
			}
			return statusOf(sh.listening)
		}, ""
	case base != name && !slices.Contains(binDirs, path.Dir(name)):
	case !sh.inImage && (sh.Image.Shell == mission.NoShell || sh.Image.Shell == mission.Sh && base == "bash"):
	case tools[base] != nil:
		return tools[base], ""
	case slices.Contains(realOnly, base):
		return func(*shell, []string) int { panic(unsimulated(base)) }, ""
	}
	return nil, missing
}

// options splits off the one-letter options, and refuses any that is not known.
func options(name string, args []string, known string) (given string, rest []string) {
	for _, arg := range args {
		if len(arg) < 2 || arg[0] != '-' {
			rest = append(rest, arg)
		} else if given += arg[1:]; strings.Trim(arg[1:], known) != "" {
			panic(unsimulated(name + " " + arg))
		}
	}
	return given, rest
}

func runShell(sh *shell, args []string) (status int) {
	child, inline := sh.child(nil), false
	for ; len(args) > 0 && strings.HasPrefix(args[0], "-"); args = args[1:] {
		inline = inline || strings.Contains(args[0], "c")
		option := []string{"-" + strings.NewReplacer("c", "", "l", "", "i", "", "-", "").Replace(args[0])}
		if strings.HasSuffix(args[0], "o") && len(args) > 1 {
			option, args = append(option, args[1]), args[1:]
		}
		child.setOptions(option)
	}
	var script string
	switch {
	case inline && len(args) == 0:
		return sh.fail(2, "sh: -c requires an argument")
	case inline:
		script, child.args = args[0], args[min(2, len(args)):]
	case len(args) > 0:
		var err error
		if script, err = sh.read(args[0]); err != nil {
			return sh.fail(2, "sh: can't open '%s': %v", args[0], err)
		}
		child.args = args[1:]
	default:
		sh.input(func(text string) { script += text })
	}
	contain(&status, func() { status = child.source(script) })
	return status
}

func echo(sh *shell, args []string) int {
	end, escapes := "\n", false
	for ; len(args) > 0 && slices.Contains([]string{"-n", "-e", "-ne", "-en"}, args[0]); args = args[1:] {
		if escapes = escapes || strings.Contains(args[0], "e"); strings.Contains(args[0], "n") {
			end = ""
		}
	}
	text := strings.Join(args, " ")
	if escapes {
		text, _, _ = expand.Format(&expand.Config{}, text, nil) // With no arguments it reads only escapes, and cannot fail.
	}
	sh.out(text + end)
	return 0
}

var wideField = regexp.MustCompile(`%[-+ #0]*\d{4}`)

func printf(sh *shell, args []string) int {
	if len(args) == 0 {
		return sh.fail(1, "usage: printf FORMAT [ARGUMENT...]")
	}
	for format, rest := args[0], args[1:]; ; {
		if wideField.MatchString(format) {
			panic(unsimulated("printf " + format))
		}
		text, used, err := expand.Format(&expand.Config{}, format, rest)
		if err != nil {
			panic(unsimulated("printf " + format))
		}
		sh.charge(len(format) + len(text))
		sh.out(text)
		if rest = rest[used:]; used == 0 || len(rest) == 0 {
			return 0
		}
	}
}

func sleep(sh *shell, args []string) int {
	if len(args) == 0 {
		return sh.fail(1, "sleep: missing operand")
	}
	var seconds float64
	for _, arg := range args {
		number := strings.TrimRight(arg, "smhd")
		unit, known := map[string]float64{"": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}[arg[len(number):]]
		count, err := strconv.ParseFloat(number, 64)
		if !known || err != nil || !(count >= 0) { // This turns NaN away too.
			return sh.fail(1, "sleep: invalid number '%s'", arg)
		}
		seconds += count * unit
	}
	if century := 100 * 365 * 24 * time.Hour; seconds > century.Seconds() {
		panic(blocked{})
	}
	sh.waitUntil(sh.now.Add(time.Duration(seconds * float64(time.Second))))
	return 0
}

var dateFields = map[string]string{
	"%Y": "2006", "%y": "06", "%m": "01", "%d": "02", "%e": "_2", "%H": "15", "%M": "04", "%S": "05", "%a": "Mon", "%b": "Jan",
	"%F": time.DateOnly, "%T": time.TimeOnly, "%D": "01/02/06", "%R": "15:04", "%Z": "MST", "%z": "-0700", "%%": "%",
}

var dateField = regexp.MustCompile(`%.`)

func date(sh *shell, args []string) int {
	now := sh.now.UTC()
	text := now.Format(time.UnixDate)
	for _, arg := range args {
		switch {
		case arg == "-u":
		case arg == "-Is" || arg == "-Iseconds":
			text = now.Format("2006-01-02T15:04:05-07:00")
		case strings.HasPrefix(arg, "+"):
			text = dateField.ReplaceAllStringFunc(arg[1:], func(field string) string {
				if field == "%s" {
					return strconv.FormatInt(now.Unix(), 10)
				} else if dateFields[field] == "" {
					panic(unsimulated("date +" + field))
				}
				return now.Format(dateFields[field])
			})
		default:
			panic(unsimulated("date " + arg))
		}
	}
	sh.out(text + "\n")
	return 0
}

func seq(sh *shell, args []string) int {
	var numbers []int
	for _, arg := range args {
		number, err := strconv.Atoi(arg)
		if err != nil {
			panic(unsimulated("seq " + arg))
		}
		numbers = append(numbers, number)
	}
	first, step := 1, 1
	switch len(numbers) {
	case 1:
	case 2:
		first = numbers[0]
	case 3:
		first, step = numbers[0], numbers[1]
	default:
		return sh.fail(1, "usage: seq [FIRST [INC]] LAST")
	}
	for n, last := first, numbers[len(numbers)-1]; step >= 0 && n <= last || step < 0 && n >= last; n += step {
		sh.charge(stepBytes)
		sh.out(strconv.Itoa(n) + "\n")
	}
	return 0
}

func hostname(sh *shell, args []string) int {
	options("hostname", args, "s")
	sh.out(sh.Env["HOSTNAME"] + "\n")
	return 0
}

func id(sh *shell, args []string) int {
	if given, _ := options("id", args, "u"); given == "" {
		panic(unsimulated("id without -u"))
	}
	sh.out(fmt.Sprintln(sh.UID))
	return 0
}

func env(sh *shell, args []string) int {
	if len(args) > 0 {
		panic(unsimulated("env with arguments"))
	}
	for _, name := range slices.Sorted(maps.Keys(sh.vars)) {
		if value := sh.Get(name); value.Exported {
			sh.charge(len(name))
			sh.out(name + "=" + value.Str + "\n")
		}
	}
	return 0
}

func printenv(sh *shell, names []string) (status int) {
	if len(names) == 0 {
		return env(sh, nil)
	}
	for _, name := range names {
		if value := sh.Get(name); value.Exported {
			sh.out(value.Str + "\n")
		} else {
			status = 1
		}
	}
	return status
}
