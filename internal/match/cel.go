package match

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/traits"
	"github.com/google/cel-go/ext"
	"k8s.io/apiserver/pkg/cel/environment"
)

// CostLimit bounds one evaluation, as the API server bounds a validation rule.
const CostLimit = 1_000_000

// ErrExpression begins the error of an expression that has no answer.
var ErrExpression = errors.New("the mission's expression failed")

const objectVariable, oldVariable = "object", "oldObject"

var celEnv = sync.OnceValues(func() (*cel.Env, error) {
	return environment.MustBaseEnvSet(environment.DefaultCompatibilityVersion()).StoredExpressionsEnv().Extend(
		cel.Variable(objectVariable, cel.DynType), cel.Variable(oldVariable, cel.DynType), ext.Encoders())
})

// Expression is compiled CEL, with Kubernetes' libraries.
type Expression struct {
	Source string
	// Paths are the fields that it reads, from the object's root.
	Paths [][]string
	// Whole is the one of them that it consists of, if it does.
	Whole []string
	// Comparisons are those of a field with a literal.
	Comparisons []Comparison
	// Literals are the strings and numbers that it names.
	Literals []string
	// MayBeBool is false if it is known to give something else.
	MayBeBool bool

	program cel.Program
}

// Sort is the type of a plain value, in words.
type Sort string

// The sorts.
const (
	Text   Sort = "text"
	Number Sort = "a number"
	Bool   Sort = "true or false"
)

// Comparison is of the field at Path with a literal.
type Comparison struct {
	Path []string
	With Sort
}

var comparers = []string{operators.Equals, operators.NotEquals, operators.Less, operators.LessEquals, operators.Greater, operators.GreaterEquals}

// Compile's error gives the first fault, and where in the expression it is.
func Compile(source string) (*Expression, error) {
	env, err := celEnv()
	if err != nil {
		return nil, err
	}
	checked, issues := env.Compile(source)
	if issues.Err() != nil {
		first := issues.Errors()[0]
		message, _, _ := strings.Cut(first.Message, " (in container")
		offset := first.Location.Column()
		return nil, fmt.Errorf("%s, at %d:%d of the expression", message, max(first.Location.Line(), 1), max(offset, 0)+1)
	}
	output := checked.OutputType()
	e := &Expression{Source: strings.Join(strings.Fields(source), " "), MayBeBool: output.IsExactType(cel.BoolType) || output.IsExactType(cel.DynType)}
	root, roots := ast.NavigateAST(checked.NativeRep()), map[string][]string{objectVariable: {}, oldVariable: {}}
	e.inspect(root, roots)
	// has() is a selection too.
	if path, ok := pathOf(root, roots); ok && !output.IsExactType(cel.BoolType) {
		e.Whole = path
	}
	e.program, err = env.Program(checked, cel.CostLimit(CostLimit), cel.InterruptCheckFrequency(100))
	return e, err
}

// inspect fills in Paths and Literals. roots has the path that each variable stands for.
func (e *Expression) inspect(expr ast.NavigableExpr, roots map[string][]string) {
	if path, ok := pathOf(expr, roots); ok {
		if len(path) > 0 && !slices.ContainsFunc(e.Paths, func(p []string) bool { return slices.Equal(p, path) }) {
			e.Paths = append(e.Paths, path)
		}
		return
	}
	switch expr.Kind() {
	case ast.LiteralKind:
		switch value := expr.AsLiteral().(type) {
		case types.String, types.Double:
			e.Literals = append(e.Literals, fmt.Sprint(value))
		case types.Int:
			// 0 and 1 are mostly an index, or a macro's own counting.
			if value > 1 {
				e.Literals = append(e.Literals, fmt.Sprint(value))
			}
		}
	case ast.ComprehensionKind:
		loop := expr.AsComprehension()
		inner := map[string][]string{}
		for name, path := range roots {
			if name != loop.IterVar() {
				inner[name] = path
			}
		}
		if path, ok := pathOf(loop.IterRange(), roots); ok && !loop.HasIterVar2() {
			inner[loop.IterVar()] = path
		}
		e.inspect(expr.Children()[0], roots)
		for _, child := range expr.Children()[1:] {
			e.inspect(child, inner)
		}
	default:
		children := expr.Children()
		if expr.Kind() == ast.CallKind && expr.AsCall().FunctionName() == operators.OptSelect {
			children = children[:1]
		}
		if expr.Kind() == ast.CallKind && slices.Contains(comparers, expr.AsCall().FunctionName()) {
			e.noteComparison(children[0], children[1], roots)
			e.noteComparison(children[1], children[0], roots)
		}
		for _, child := range children {
			e.inspect(child, roots)
		}
	}
}

func (e *Expression) noteComparison(field, literal ast.Expr, roots map[string][]string) {
	// A bare variable of a loop may be a map's key, and has() is true or false whatever the field.
	path, ok := pathOf(field, roots)
	if !ok || literal.Kind() != ast.LiteralKind || field.Kind() == ast.IdentKind || field.Kind() == ast.SelectKind && field.AsSelect().IsTestOnly() {
		return
	}
	sorts := map[string]Sort{"string": Text, "int": Number, "double": Number, "bool": Bool}
	if with := sorts[literal.AsLiteral().Type().TypeName()]; with != "" {
		e.Comparisons = append(e.Comparisons, Comparison{path, with})
	}
}

func pathOf(expr ast.Expr, roots map[string][]string) ([]string, bool) {
	under := func(operand ast.Expr, field string) ([]string, bool) {
		path, ok := pathOf(operand, roots)
		return append(slices.Clip(path), field), ok
	}
	switch expr.Kind() {
	case ast.IdentKind:
		path, ok := roots[expr.AsIdent()]
		return path, ok
	case ast.SelectKind:
		return under(expr.AsSelect().Operand(), expr.AsSelect().FieldName())
	case ast.CallKind:
		switch call := expr.AsCall(); {
		case call.FunctionName() == operators.OptSelect:
			return under(call.Args()[0], fmt.Sprint(call.Args()[1].AsLiteral()))
		case call.FunctionName() == operators.Index && call.Args()[1].Kind() == ast.LiteralKind:
			if key, ok := call.Args()[1].AsLiteral().(types.String); ok {
				return under(call.Args()[0], string(key))
			}
			return pathOf(call.Args()[0], roots)
		}
	default:
	}
	return nil, false
}

// Holds reports whether the expression is true. One that reads a field that the object lacks is not.
func (e *Expression) Holds(ctx context.Context, object, old Object) (bool, error) {
	values, err := e.Values(ctx, object, old)
	if err != nil || len(values) == 0 {
		return false, err
	} else if len(values) > 1 || values[0] != "true" && values[0] != "false" {
		return false, fmt.Errorf("%w: it gives %s, not true or false", ErrExpression, strings.Join(values, ", "))
	}
	return values[0] == "true", nil
}

// Values returns the result as text, or each of its items. There are none if it reads a field that the object lacks.
func (e *Expression) Values(ctx context.Context, object, old Object) (values []string, err error) {
	result, _, err := e.program.ContextEval(ctx, map[string]any{objectVariable: object, oldVariable: old})
	if err != nil {
		// cel-go has no error types for these.
		if text := err.Error(); strings.HasPrefix(text, "no such key") || strings.Contains(text, "index out of") || strings.Contains(text, "invalid UTF-8") {
			return nil, nil
		}
		return nil, fmt.Errorf("%w: %w", ErrExpression, err)
	}
	list, ok := result.(traits.Lister)
	if !ok {
		return []string{fmt.Sprint(result.Value())}, nil
	}
	for items := list.Iterator(); items.HasNext() == types.True; {
		values = append(values, fmt.Sprint(items.Next().Value()))
	}
	return values, nil
}

// Found tells what the object has in the fields that the expression reads: "spec.replicas 2 and no spec.paused".
func (e *Expression) Found(object Object) string {
	var parts []string
	for _, path := range e.Paths {
		// A list that is read item by item is told by the fields read.
		if slices.ContainsFunc(e.Paths, func(p []string) bool { return len(p) > len(path) && slices.Equal(p[:len(path)], path) }) {
			continue
		}
		switch name, found := strings.Join(path, "."), At(object, path); len(found) {
		case 0:
			parts = append(parts, "no "+name)
		case 1:
			parts = append(parts, name+" "+Spell(found[0]))
		default:
			parts = append(parts, name+" "+Spell(found))
		}
	}
	return strings.Join(parts[:min(len(parts), 3)], " and ")
}
