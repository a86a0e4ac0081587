package process

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/pattern"
	"mvdan.cc/sh/v3/syntax"
)

// sink takes what a command prints.
type sink func(text string)

func discard(string) {}

// jump is a break, continue or return on its way out.
type jump int

const (
	noJump jump = iota
	breaking
	continuing
	returning
)

// shell is one shell process.
type shell struct {
	*machine
	vars      map[string]expand.Variable
	functions map[string]*syntax.Stmt
	args      []string
	dir       string
	// in feeds the input to a sink. It is nil for the container's own.
	in       func(sink)
	out, err sink

	// status is the last command's, and substituted the last $(…)'s.
	status, substituted int
	jump                jump
	errExit, noUnset    bool
	pipeFail            bool
	// hidden are the variables that the running function has made local, as they were outside it.
	hidden map[string]expand.Variable
	// tested says that a failure here is a condition's, which set -e lets pass.
	tested bool
	// inImage says that this is an image's script, which has listen, and every tool.
	inImage bool
}

func newShell(m *machine) *shell {
	sh := &shell{machine: m, vars: map[string]expand.Variable{}, functions: map[string]*syntax.Stmt{}, dir: m.workDir(), out: m.log, err: m.log}
	for name, value := range m.Env {
		sh.vars[name] = expand.Variable{Set: true, Exported: true, Kind: expand.String, Str: value}
	}
	return sh
}

// fork returns a subshell.
func (sh *shell) fork() *shell {
	sh.charge(4 * (len(sh.vars) + len(sh.functions)))
	sub := *sh
	sub.vars, sub.functions, sub.hidden = maps.Clone(sh.vars), maps.Clone(sh.functions), maps.Clone(sh.hidden)
	return &sub
}

// child returns a new shell, which has only what was exported.
func (sh *shell) child(args []string) *shell {
	sub := sh.fork()
	maps.DeleteFunc(sub.vars, func(_ string, v expand.Variable) bool { return !v.Exported })
	clear(sub.functions)
	sub.args, sub.status, sub.hidden = args, 0, nil
	sub.errExit, sub.noUnset, sub.pipeFail, sub.tested = false, false, false, false
	return sub
}

// contain makes an exit end only the shell that run plays.
func contain(status *int, run func()) {
	defer func() {
		thrown := recover()
		if code, ok := thrown.(exit); ok {
			*status = int(code)
		} else if thrown != nil {
			panic(thrown)
		}
	}()
	run()
}

func (sh *shell) toEnd(stmts ...*syntax.Stmt) (status int) {
	contain(&status, func() { status = sh.list(stmts) })
	return status
}

func (sh *shell) fail(status int, format string, args ...any) int {
	sh.err(fmt.Sprintf(format+"\n", args...))
	return status
}

func (sh *shell) source(script string) int {
	if len(script) > maxScript {
		panic(unsimulated(fmt.Sprintf("a script of over %d bytes", maxScript)))
	}
	sh.charge(4 * len(script))
	parsed, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		panic(exit(sh.fail(2, "sh: syntax error: %v", err)))
	}
	return sh.list(parsed.Stmts)
}

func (sh *shell) list(stmts []*syntax.Stmt) (status int) {
	for _, stmt := range stmts {
		if status = sh.stmt(stmt); sh.jump != noJump {
			break
		}
	}
	return status
}

func (sh *shell) holds(stmts ...*syntax.Stmt) bool {
	defer func(was bool) { sh.tested = was }(sh.tested)
	sh.tested = true
	return sh.list(stmts) == 0
}

func (sh *shell) stmt(stmt *syntax.Stmt) int {
	if sh.depth++; sh.depth > maxDepth {
		panic(unsimulated("a script that nests so deep"))
	}
	defer func(in func(sink), out, err sink) {
		sh.depth--
		sh.in, sh.out, sh.err = in, out, err
	}(sh.in, sh.out, sh.err)

	plain := *stmt
	switch {
	case stmt.Background:
		plain.Background = false
		sh.status = sh.detach(&plain)
	case stmt.Negated:
		plain.Negated = false
		sh.status = statusOf(!sh.holds(&plain))
		return sh.status
	case !sh.redirect(stmt.Redirs):
		sh.status = 1
	default:
		sh.status = sh.command(stmt.Cmd)
	}
	if sh.status != 0 && failsWhole(stmt.Cmd) && sh.errExit && !sh.tested {
		panic(exit(sh.status))
	}
	return sh.status
}

// failsWhole is true of the commands whose own status set -e looks at. In the others it looks at each part's.
func failsWhole(command syntax.Command) bool {
	switch c := command.(type) {
	case *syntax.CallExpr, *syntax.Subshell, *syntax.TestClause:
		return true
	case *syntax.BinaryCmd:
		return c.Op != syntax.AndStmt && c.Op != syntax.OrStmt
	}
	return false
}

func statusOf(ok bool) int {
	if ok {
		return 0
	}
	return 1
}

// detach plays a background job to its end, and turns the clock back.
func (sh *shell) detach(stmt *syntax.Stmt) int {
	began, was := sh.now, sh.inBackground
	defer func() {
		switch thrown := recover(); thrown.(type) {
		case nil:
		case pastHorizon, blocked:
			sh.now = sh.horizon.Add(stepTime)
		default:
			panic(thrown)
		}
		if sh.now.After(sh.background) {
			sh.background = sh.now
		}
		sh.now, sh.inBackground = began, was
	}()
	sh.inBackground = true
	sh.fork().toEnd(stmt)
	return 0
}

func (sh *shell) command(command syntax.Command) int {
	switch c := command.(type) {
	case nil:
		return 0
	case *syntax.CallExpr:
		return sh.call(c)
	case *syntax.Block:
		return sh.list(c.Stmts)
	case *syntax.Subshell:
		return sh.fork().toEnd(c.Stmts...)
	case *syntax.BinaryCmd:
		if c.Op != syntax.AndStmt && c.Op != syntax.OrStmt {
			return sh.pipe(c.X, c.Y)
		} else if sh.holds(c.X) == (c.Op == syntax.AndStmt) && sh.jump == noJump {
			return sh.stmt(c.Y)
		}
		return sh.status
	case *syntax.IfClause:
		for ; c != nil; c = c.Else {
			if sh.holds(c.Cond...) {
				return sh.list(c.Then)
			}
		}
		return 0
	case *syntax.WhileClause:
		return sh.loop(c.Do, func() bool { return sh.holds(c.Cond...) != c.Until })
	case *syntax.ForClause:
		return sh.forLoop(c)
	case *syntax.CaseClause:
		return sh.choose(c)
	case *syntax.FuncDecl:
		sh.functions[c.Name.Value] = c.Body
		return 0
	case *syntax.DeclClause:
		sh.declare(c)
		return 0
	case *syntax.TestClause:
		return statusOf(sh.isTrue(c.X))
	}
	panic(unsimulated(printed(command)))
}

func printed(node syntax.Node) string {
	var text strings.Builder
	_ = syntax.NewPrinter(syntax.SingleLine(true)).Print(&text, node) // A builder takes anything.
	return fmt.Sprintf("%q", text.String())
}

func (sh *shell) pipe(from, to *syntax.Stmt) int {
	writer, reader, fed, written := sh.fork(), sh.fork(), false, 0
	reader.in = func(out sink) {
		if !fed {
			fed, writer.out = true, out
			written = writer.toEnd(from)
		}
	}
	status := reader.toEnd(to)
	reader.in(discard)
	if status == 0 && sh.pipeFail {
		return written
	}
	return status
}

func (sh *shell) loop(body []*syntax.Stmt, again func() bool) (status int) {
	for again() {
		sh.charge(1)
		status = sh.list(body)
		if sh.jump == returning {
			break
		}
		left := sh.jump == breaking
		if sh.jump = noJump; left {
			break
		}
	}
	return status
}

func (sh *shell) forLoop(c *syntax.ForClause) int {
	over, ok := c.Loop.(*syntax.WordIter)
	if !ok || c.Select {
		panic(unsimulated("this kind of for loop"))
	}
	items := sh.args
	if over.InPos.IsValid() {
		items = sh.fields(over.Items)
		if i := slices.IndexFunc(items, func(item string) bool { return strings.ContainsAny(item, "*?") }); i >= 0 {
			panic(unsimulated("the pattern " + items[i]))
		}
	}
	return sh.loop(c.Do, func() bool {
		if len(items) == 0 {
			return false
		}
		sh.set(over.Name.Value, items[0], false)
		items = items[1:]
		return true
	})
}

func (sh *shell) choose(c *syntax.CaseClause) int {
	word := sh.word(expand.Literal, c.Word)
	for _, item := range c.Items {
		for _, glob := range item.Patterns {
			if sh.fits(word, glob) {
				return sh.list(item.Stmts)
			}
		}
	}
	return 0
}

func (sh *shell) fits(text string, glob *syntax.Word) bool {
	expression, err := pattern.Regexp(sh.word(expand.Pattern, glob), pattern.EntireString)
	return err == nil && sh.matcher(expression)(text)
}

func (sh *shell) matcher(expression string) func(text string) bool {
	compiled, err := regexp.Compile(expression)
	if err != nil || len(expression) > 256 {
		panic(unsimulated(fmt.Sprintf("the pattern %q", expression)))
	}
	sh.charge(8 * len(expression))
	return func(text string) bool {
		sh.charge(len(text))
		return compiled.MatchString(text)
	}
}

func (sh *shell) call(c *syntax.CallExpr) int {
	sh.step()
	if len(c.Args) == 0 {
		sh.substituted = 0
		sh.assign(c.Assigns, false)
		return sh.substituted
	}
	argv := sh.fields(c.Args)
	if len(c.Assigns) > 0 {
		defer func(vars map[string]expand.Variable) { sh.vars = vars }(sh.fork().vars)
		sh.assign(c.Assigns, true)
	}
	return sh.run(argv)
}

func (sh *shell) run(argv []string) int {
	if len(argv) == 0 {
		return 0
	}
	if body := sh.functions[argv[0]]; body != nil {
		defer func(args []string, outer map[string]expand.Variable) {
			maps.Copy(sh.vars, sh.hidden)
			sh.args, sh.hidden, sh.jump = args, outer, noJump
		}(sh.args, sh.hidden)
		sh.args, sh.hidden = argv[1:], map[string]expand.Variable{}
		return sh.stmt(body)
	}
	if status, ok := sh.builtin(argv[0], argv[1:]); ok {
		return status
	}
	run, problem := sh.find(argv[0])
	switch {
	case run != nil:
		return run(sh, argv[1:])
	case problem == notExecutable:
		return sh.fail(126, "sh: %s: Permission denied", argv[0])
	default:
		return sh.fail(127, "sh: %s: not found", argv[0])
	}
}

// redirect reports whether each file could be opened.
func (sh *shell) redirect(redirects []*syntax.Redirect) bool {
	for _, r := range redirects {
		target := sh.word(expand.Literal, r.Word)
		var to sink
		switch r.Op {
		case syntax.Hdoc, syntax.DashHdoc:
			text := sh.word(expand.Document, r.Hdoc)
			sh.in = func(out sink) { out(text) }
			continue
		case syntax.RdrIn:
			text, err := sh.read(target)
			if err != nil {
				return sh.fail(1, "sh: can't open %s: %v", target, err) == 0
			}
			sh.in = func(out sink) { out(text) }
			continue
		case syntax.DplOut:
			to = map[string]sink{"1": sh.out, "2": sh.err}[target]
		case syntax.RdrOut, syntax.AppOut, syntax.RdrAll, syntax.AppAll:
			var err error
			if to, err = sh.create(target, r.Op == syntax.AppOut || r.Op == syntax.AppAll); errors.Is(err, errNoFile) {
				return sh.fail(1, "sh: can't create %s: nonexistent directory", target) == 0
			} else if err != nil {
				return sh.fail(1, "sh: can't create %s: %v", target, err) == 0
			}
		}
		switch {
		case to == nil || r.N != nil && r.N.Value != "1" && r.N.Value != "2":
			panic(unsimulated("the redirection " + r.Op.String() + target))
		case r.Op == syntax.RdrAll || r.Op == syntax.AppAll:
			sh.out, sh.err = to, to
		case r.N != nil && r.N.Value == "2":
			sh.err = to
		default:
			sh.out = to
		}
	}
	return true
}
