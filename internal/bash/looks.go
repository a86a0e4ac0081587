package bash

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

var (
	lookers = []string{":", "awk", "cat", "column", "cut", "diff", "echo", "grep", "head", "jq", "journalctl", "less", "ls", "printf",
		"set", "sleep", "sort", "tail", "tr", "true", "uniq", "wc", "systemctl status", "systemctl is-active", "base64",
		"helm list", "helm ls", "helm search", "helm show", "helm status", "helm history", "helm get", "helm template", "helm repo list"}
	kubectlWaiters = []string{"wait", "rollout status"}
	kubectlLookers = append([]string{"get", "describe", "explain", "events", "logs", "top", "version", "diff", "api-resources",
		"auth can-i", "auth whoami", "rollout history", "config view"}, kubectlWaiters...)
)

// onlyLooks reports whether a command is known to change nothing, so that no check could miss it.
func onlyLooks(statement *syntax.Stmt) bool {
	looks := true
	syntax.Walk(statement, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Redirect:
			writes := slices.Contains([]syntax.RedirOperator{syntax.RdrOut, syntax.AppOut, syntax.RdrClob, syntax.RdrAll, syntax.AppAll}, node.Op)
			looks = looks && (!writes || node.Word.Lit() == "/dev/null")
		case *syntax.CallExpr:
			words := wordsOf(node)
			if len(words) > 2 && words[0] == "ssh" {
				words = words[2:]
			}
			verb, isKubectl := kubectlVerb(words)
			rehearses := slices.ContainsFunc(words, func(w string) bool { return strings.HasPrefix(w, "--dry-run") || w == "--help" })
			looks = looks && (begins(words, lookers) || isKubectl && (rehearses || begins(verb, kubectlLookers)))
		}
		return looks
	})
	return looks
}

// waits reports whether the cluster may have moved on by the time that the command ends.
func waits(statement *syntax.Stmt) bool {
	cmd, ok := statement.Cmd.(*syntax.CallExpr)
	if !ok {
		return false
	}
	verb, isKubectl := kubectlVerb(wordsOf(cmd))
	return isKubectl && begins(verb, kubectlWaiters) || begins(wordsOf(cmd), []string{"sleep"})
}

// wordsOf has "" for a word that is quoted or expanded.
func wordsOf(cmd *syntax.CallExpr) (words []string) {
	for _, word := range cmd.Args {
		words = append(words, word.Lit())
	}
	return words
}

func kubectlVerb(words []string) (rest []string, ok bool) {
	if !begins(words, []string{"kubectl", "k"}) {
		return nil, false
	}
	if rest = words[1:]; len(rest) > 2 && (rest[0] == "-n" || rest[0] == "--namespace") {
		rest = rest[2:]
	}
	return rest, true
}

func begins(words, phrases []string) bool {
	line := strings.Join(words, " ") + " "
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.HasPrefix(line, phrase+" ") })
}
