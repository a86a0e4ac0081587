package web

import (
	"context"
	"embed"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/alecthomas/chroma/v2"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"
)

// By default goldmark drops raw HTML and script links.
var markdownRenderer = goldmark.New(
	goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))),
	goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(codeRenderer{}, 0))))

func markdown(source string) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error { return markdownRenderer.Convert([]byte(source), w) })
}

type codeRenderer struct{}

func (codeRenderer) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	render := func(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		language := ""
		if fenced, ok := node.(*ast.FencedCodeBlock); ok {
			language = strings.ToLower(string(fenced.Language(source)))
		}
		return ast.WalkContinue, code(language, string(node.Lines().Value(source))).Render(context.Background(), w)
	}
	r.Register(ast.KindFencedCodeBlock, render)
	r.Register(ast.KindCodeBlock, render)
}

//go:embed lexers/*.xml
var lexerFiles embed.FS

func lexer(name string) func() chroma.Lexer {
	return sync.OnceValue(func() chroma.Lexer { return chroma.Coalesce(chroma.MustNewXMLLexer(lexerFiles, "lexers/"+name+".xml")) })
}

var bashLexer, yamlLexer = lexer("bash"), lexer("yaml")

func isShell(language string) bool { return slices.Contains([]string{"sh", "bash", "shell"}, language) }

// longestHighlighted keeps a lexer's backtracking from holding a page up.
const longestHighlighted = 8 << 10

// highlight splits code into tokens. Together they are the code, letter for letter, since that is what gets copied and run.
func highlight(language, text string) []chroma.Token {
	plain, lexer := []chroma.Token{{Value: text}}, bashLexer
	if slices.Contains([]string{"yaml", "yml", "json"}, language) {
		lexer = yamlLexer
	} else if !isShell(language) {
		return plain
	}
	if len(text) > longestHighlighted {
		return plain
	}
	tokens, err := chroma.Tokenise(lexer(), nil, text)
	if err != nil || chroma.Stringify(tokens...) != text {
		return plain
	}
	return tokens
}

// tokenClass is "" for plain text.
func tokenClass(kind chroma.TokenType) string {
	switch {
	case kind.InCategory(chroma.Comment):
		return "t-comment"
	case kind == chroma.NameTag || kind == chroma.Keyword:
		return "t-key"
	case kind.InSubCategory(chroma.LiteralNumber) || kind == chroma.KeywordConstant:
		return "t-value"
	case kind.InSubCategory(chroma.LiteralString):
		return "t-string"
	default:
		return ""
	}
}

func highlighted(language, text string) templ.Component {
	var html strings.Builder
	for _, token := range highlight(language, text) {
		if class := tokenClass(token.Type); class != "" {
			html.WriteString(`<span class="` + class + `">` + templ.EscapeString(token.Value) + "</span>")
		} else {
			html.WriteString(templ.EscapeString(token.Value))
		}
	}
	return templ.Raw(html.String())
}
