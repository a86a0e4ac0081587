package process

import (
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

func test(sh *shell, args []string) int {
	sh.charge(len(args))
	// -a binds more tightly, so it is split last.
	for _, joint := range []string{"-o", "-a"} {
		if i := slices.Index(args, joint); i > 0 && i < len(args)-1 && args[i-1] != "=" && args[i-1] != "!=" {
			left, right := test(sh, args[:i]) == 0, test(sh, args[i+1:]) == 0
			return statusOf(left && right || joint == "-o" && (left || right))
		}
	}
	if len(args) > 1 && args[0] == "!" {
		return statusOf(test(sh, args[1:]) == 1)
	}
	switch len(args) {
	case 0:
		return 1
	case 1:
		return statusOf(args[0] != "")
	case 2:
		switch args[0] {
		case "-z", "-n":
			return statusOf((args[1] == "") == (args[0] == "-z"))
		case "-e", "-r", "-f", "-d", "-s":
			f := sh.stat(args[1])
			return statusOf(f != nil && map[string]bool{"-e": true, "-r": true, "-f": !f.dir, "-d": f.dir, "-s": len(f.text) > 0}[args[0]])
		}
	case 3:
		if args[1] == "=" || args[1] == "==" || args[1] == "!=" {
			return statusOf((args[0] == args[2]) == (args[1] != "!="))
		}
		a, errA := strconv.Atoi(args[0])
		b, errB := strconv.Atoi(args[2])
		if holds, ok := map[string]bool{"-eq": a == b, "-ne": a != b, "-lt": a < b, "-le": a <= b, "-gt": a > b, "-ge": a >= b}[args[1]]; ok {
			if errA != nil || errB != nil {
				return sh.fail(2, "sh: bad number")
			}
			return statusOf(holds)
		}
	}
	panic(unsimulated("test " + strings.Join(args, " ")))
}

func bracket(sh *shell, args []string) int {
	if len(args) == 0 || args[len(args)-1] != "]" {
		return sh.fail(2, "sh: missing ]")
	}
	return test(sh, args[:len(args)-1])
}

// isTrue works out what stands between [[ and ]].
func (sh *shell) isTrue(expression syntax.TestExpr) bool {
	switch e := expression.(type) {
	case *syntax.Word:
		return sh.word(expand.Literal, e) != ""
	case *syntax.ParenTest:
		return sh.isTrue(e.X)
	case *syntax.UnaryTest:
		if e.Op == syntax.TsNot {
			return !sh.isTrue(e.X)
		} else if word, ok := e.X.(*syntax.Word); ok {
			return test(sh, []string{e.Op.String(), sh.word(expand.Literal, word)}) == 0
		}
	case *syntax.BinaryTest:
		left, isWord := e.X.(*syntax.Word)
		right, bothWords := e.Y.(*syntax.Word)
		switch {
		case e.Op == syntax.AndTest:
			return sh.isTrue(e.X) && sh.isTrue(e.Y)
		case e.Op == syntax.OrTest:
			return sh.isTrue(e.X) || sh.isTrue(e.Y)
		case !isWord || !bothWords:
		case e.Op == syntax.TsMatch || e.Op == syntax.TsMatchShort || e.Op == syntax.TsNoMatch:
			return sh.fits(sh.word(expand.Literal, left), right) == (e.Op != syntax.TsNoMatch)
		default:
			return test(sh, []string{sh.word(expand.Literal, left), e.Op.String(), sh.word(expand.Literal, right)}) == 0
		}
	}
	panic(unsimulated("this kind of [[ ]] test"))
}
