package process

import (
	"io"
	"regexp"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// Get implements expand.Environ.
func (sh *shell) Get(name string) expand.Variable {
	text := func(value string) expand.Variable { return expand.Variable{Set: true, Kind: expand.String, Str: value} }
	switch n, err := strconv.Atoi(name); {
	case name == "@" || name == "*":
		sh.charge(len(strings.Join(sh.args, " ")))
		return expand.Variable{Set: true, Kind: expand.Indexed, List: append([]string{}, sh.args...)}
	case name == "#":
		return text(strconv.Itoa(len(sh.args)))
	case name == "?":
		return text(strconv.Itoa(sh.status))
	case name == "$":
		return text("1")
	case name == "0":
		return text("sh")
	case name == "PWD":
		return text(sh.dir)
	case name == "RANDOM":
		panic(unsimulated("$RANDOM"))
	case strings.HasPrefix(name, "HOME "):
		// Or the library would look the user up on this machine.
		return text("~" + name[len("HOME "):])
	case err == nil && n > 0 && n <= len(sh.args):
		sh.charge(len(sh.args[n-1]))
		return text(sh.args[n-1])
	}
	sh.charge(len(sh.vars[name].Str))
	return sh.vars[name]
}

// Each implements expand.Environ.
func (sh *shell) Each(visit func(string, expand.Variable) bool) {
	for name := range sh.vars {
		if !visit(name, sh.Get(name)) {
			return
		}
	}
}

// Set implements expand.WriteEnviron.
func (sh *shell) Set(name string, value expand.Variable) error {
	sh.set(name, value.String(), false)
	return nil
}

func (sh *shell) set(name, value string, export bool) {
	sh.vars[name] = expand.Variable{Set: true, Kind: expand.String, Str: value, Exported: export || sh.vars[name].Exported}
}

func (sh *shell) assign(assigns []*syntax.Assign, export bool) {
	for _, a := range assigns {
		if a.Name == nil || a.Array != nil || a.Index != nil {
			panic(unsimulated(printed(a)))
		}
		value := sh.word(expand.Literal, a.Value)
		if a.Append || a.Naked {
			value = sh.Get(a.Name.Value).Str + value
		}
		sh.set(a.Name.Value, value, export)
	}
}

func (sh *shell) declare(c *syntax.DeclClause) {
	for _, a := range c.Args {
		if c.Variant.Value != "local" || sh.hidden == nil || a.Name == nil {
			continue
		}
		if _, again := sh.hidden[a.Name.Value]; !again {
			sh.hidden[a.Name.Value] = sh.vars[a.Name.Value]
			if a.Naked {
				delete(sh.vars, a.Name.Value)
			}
		}
	}
	sh.assign(c.Args, c.Variant.Value == "export")
}

// expansion vets the words, and returns what expands them.
func (sh *shell) expansion(words ...*syntax.Word) *expand.Config {
	for _, word := range words {
		sh.charge(int(word.End().Offset() - word.Pos().Offset()))
		syntax.Walk(word, func(node syntax.Node) bool {
			switch node := node.(type) {
			case *syntax.ProcSubst, *syntax.ExtGlob:
				panic(unsimulated(printed(word)))
			case *syntax.ParamExp:
				// A replacement can square a value's length in one step.
				if node.Repl != nil {
					panic(unsimulated(printed(word)))
				}
			}
			return true
		})
	}
	return &expand.Config{
		Env:     sh,
		NoUnset: sh.noUnset,
		CmdSubst: func(w io.Writer, c *syntax.CmdSubst) error {
			sub := sh.fork()
			sub.out = func(text string) {
				sh.charge(len(text))
				_, _ = io.WriteString(w, text) // It is a builder.
			}
			sh.substituted = sub.toEnd(c.Stmts...)
			return nil
		},
	}
}

func (sh *shell) word(how func(*expand.Config, *syntax.Word) (string, error), word *syntax.Word) string {
	if word == nil {
		return ""
	}
	text, err := how(sh.expansion(word), word)
	if err != nil {
		panic(exit(sh.fail(2, "sh: %v", err)))
	}
	return text
}

// shortRange is the one brace expansion that is played. The library makes all of any other before it can be charged for.
var shortRange = regexp.MustCompile(`^\{\d{1,4}\.\.\d{1,4}\}$`)

func (sh *shell) fields(words []*syntax.Word) []string {
	for _, word := range words {
		if split := *word; syntax.SplitBraces(&split) && !shortRange.MatchString(word.Lit()) {
			for _, part := range split.Parts {
				if _, ok := part.(*syntax.BraceExp); ok {
					panic(unsimulated(printed(word)))
				}
			}
		}
	}
	var fields []string
	for field, err := range expand.FieldsSeq(sh.expansion(words...), words...) {
		if err != nil {
			panic(exit(sh.fail(2, "sh: %v", err)))
		}
		sh.charge(8)
		fields = append(fields, field)
	}
	return fields
}
