// Package bash takes an answer's script apart into its commands.
package bash

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

func parse(script string) (*syntax.File, error) {
	return syntax.NewParser(syntax.KeepComments(true)).Parse(strings.NewReader(script), "")
}

func spell(node syntax.Node) string {
	var text strings.Builder
	_ = syntax.NewPrinter().Print(&text, node) // A Builder cannot fail.
	return text.String()
}

func call(name string) *syntax.CallExpr {
	return &syntax.CallExpr{Args: []*syntax.Word{{Parts: []syntax.WordPart{&syntax.Lit{Value: name}}}}}
}

// Check returns the script's first syntax error, as "LINE:COLUMN: cause".
func Check(script string) error {
	_, err := parse(script)
	return err
}

// command is a simple command or a pipeline, with the comments of the statements around it.
type command struct {
	*syntax.Stmt
	comments []syntax.Comment
}

// commands returns those that the script runs in its own right: not in a function, a substitution or a test.
func commands(statements []*syntax.Stmt, comments []syntax.Comment) (found []command) {
	for _, statement := range statements {
		comments := slices.Concat(comments, statement.Comments)
		switch cmd := statement.Cmd.(type) {
		case *syntax.CallExpr:
			if len(cmd.Args) > 0 {
				found = append(found, command{statement, comments})
			}
		case *syntax.BinaryCmd:
			if cmd.Op == syntax.AndStmt || cmd.Op == syntax.OrStmt {
				found = append(found, commands([]*syntax.Stmt{cmd.X, cmd.Y}, comments)...)
			} else {
				found = append(found, command{statement, comments})
			}
		case *syntax.ForClause:
			found = append(found, commands(cmd.Do, comments)...)
		case *syntax.WhileClause:
			found = append(found, commands(cmd.Do, comments)...)
		case *syntax.Block:
			found = append(found, commands(cmd.Stmts, comments)...)
		case *syntax.Subshell:
			found = append(found, commands(cmd.Stmts, comments)...)
		case *syntax.IfClause:
			for ; cmd != nil; cmd = cmd.Else {
				found = append(found, commands(cmd.Then, comments)...)
			}
		}
	}
	return found
}

// Follow returns the script with a call of that function after each command. The function must keep $?.
// A script that does not parse is returned as it is, for bash to complain of.
func Follow(script, function string) string {
	file, err := parse(script)
	if err != nil {
		return script
	}
	for _, c := range commands(file.Stmts, nil) {
		if !c.Background && !onlyLooks(c.Stmt) || waits(c.Stmt) {
			inner := *c.Stmt
			inner.Comments, inner.Background = nil, false
			*c.Stmt = syntax.Stmt{Background: c.Background, Cmd: &syntax.Block{Stmts: []*syntax.Stmt{&inner, {Cmd: call(function)}}}}
		}
	}
	return spell(file)
}

// Omission is a script with one command left out.
type Omission struct {
	// Command is the first line of the one left out.
	Command string
	Script  string
}

// Omissions leaves out, in turn, each command that changes something and has no comment that begins "optional".
func Omissions(script string) (omissions []Omission, err error) {
	file, err := parse(script)
	if err != nil {
		return nil, err
	}
	for _, c := range commands(file.Stmts, nil) {
		if onlyLooks(c.Stmt) || slices.ContainsFunc(c.comments, func(comment syntax.Comment) bool {
			return strings.HasPrefix(strings.ToLower(strings.TrimSpace(comment.Text)), "optional")
		}) {
			continue
		}
		line, _, _ := strings.Cut(script[c.Pos().Offset():c.End().Offset()], "\n")
		whole := *c.Stmt
		*c.Stmt = syntax.Stmt{Cmd: call("true")}
		omissions = append(omissions, Omission{Command: strings.TrimSuffix(strings.TrimRight(line, ` \;`), " '"), Script: spell(file)})
		*c.Stmt = whole
	}
	return omissions, nil
}
