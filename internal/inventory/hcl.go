package inventory

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// opensLevel are the tokens at which the parser calls itself, which it would do until the stack ends.
var opensLevel = []hclsyntax.TokenType{
	hclsyntax.TokenOBrace, hclsyntax.TokenOBrack, hclsyntax.TokenOParen, hclsyntax.TokenTemplateInterp,
	hclsyntax.TokenTemplateControl, hclsyntax.TokenBang, hclsyntax.TokenMinus, hclsyntax.TokenQuestion,
}

func isSafeToParse(source []byte) bool {
	const maxSize, maxLevels = 1 << 20, 20_000
	if len(source) > maxSize {
		return false
	}
	tokens, _ := hclsyntax.LexConfig(source, "", hcl.InitialPos) // the parser tells its errors again
	levels := slices.DeleteFunc(tokens, func(token hclsyntax.Token) bool { return !slices.Contains(opensLevel, token.Type) })
	return len(levels) <= maxLevels
}

// parseHCL reads Terraform's language. A block is a key, with its labels as its items.
// What only Terraform can work out, such as var.size, is the placeholder.
func parseHCL(t text) (*node, error) {
	if !isSafeToParse([]byte(t.s)) {
		return absent, errors.New("too much Terraform for one file")
	}
	parsed, faults := hclsyntax.ParseConfig([]byte(t.s), "", hcl.InitialPos)
	if faults.HasErrors() { // whose words can quote the file
		return absent, fmt.Errorf("not valid Terraform near line %d", faults[0].Subject.Start.Line)
	}
	body, f := parsed.Body.(*hclsyntax.Body), hclFile{t, map[string]hclsyntax.Expression{}}
	for _, block := range body.Blocks {
		for name, attribute := range block.Body.Attributes {
			if block.Type == "locals" {
				f.unusedLocals["local."+name] = attribute.Expr
			}
		}
	}
	return f.body(body), nil
}

type hclFile struct {
	source text
	// A local is written out only at its first use, since locals of locals multiply.
	unusedLocals map[string]hclsyntax.Expression
}

func (f hclFile) scalar(place hcl.Range, value string) *node {
	return &node{value: value, source: f.source.from(place.Start.Byte)}
}

func (f hclFile) body(body *hclsyntax.Body) *node {
	n := &node{}
	for _, name := range slices.Sorted(maps.Keys(body.Attributes)) {
		attribute := body.Attributes[name]
		n.pairs = append(n.pairs, pair{f.scalar(attribute.NameRange, name), f.expression(attribute.Expr)})
	}
	for _, block := range body.Blocks {
		key, content := f.scalar(block.TypeRange, block.Type), f.body(block.Body)
		for i, label := range block.Labels {
			content.items = append(content.items, f.scalar(block.LabelRanges[i], label))
		}
		if block.Type == "dynamic" && len(block.Labels) == 1 { // it stands for blocks of the type that its label gives
			key, content = content.items[0], content.get("content")
		}
		n.pairs = append(n.pairs, pair{key, content})
	}
	return n
}

func (f hclFile) expression(expression hclsyntax.Expression) *node {
	n, place := &node{}, expression.Range()
	written := f.source.slice(place.Start.Byte, place.End.Byte)
	switch e := expression.(type) {
	case *hclsyntax.ObjectConsExpr:
		for _, item := range e.Items {
			n.pairs = append(n.pairs, pair{f.expression(item.KeyExpr), f.expression(item.ValueExpr)})
		}
		return n
	case *hclsyntax.ObjectConsKeyExpr:
		if bareName.MatchString(written.s) {
			return scalarAt(written)
		}
		return f.expression(e.Wrapped)
	case *hclsyntax.TupleConsExpr:
		for _, item := range e.Exprs {
			n.items = append(n.items, f.expression(item))
		}
		return n
	case *hclsyntax.LiteralValueExpr:
		if e.Val.Type() == cty.String {
			return f.scalar(place, e.Val.AsString())
		}
		return &node{value: written.s, source: written, isNull: e.Val.IsNull()}
	case *hclsyntax.TemplateExpr:
		return f.template(e.Parts)
	case *hclsyntax.ConditionalExpr:
		return f.union(e.TrueResult, e.FalseResult)
	case *hclsyntax.FunctionCallExpr:
		if (e.Name == "file" || e.Name == "templatefile") && len(e.Args) > 0 {
			return &node{items: []*node{f.union(e.Args[1:]...)}, path: f.expression(e.Args[0]).text()}
		}
		return f.union(e.Args...)
	case *hclsyntax.ParenthesesExpr:
		return f.expression(e.Expression)
	case *hclsyntax.TemplateWrapExpr:
		return f.expression(e.Wrapped)
	case *hclsyntax.TemplateJoinExpr:
		return f.expression(e.Tuple)
	case *hclsyntax.ForExpr:
		return f.expression(e.ValExpr)
	}
	if local := f.unusedLocals[written.s]; local != nil {
		delete(f.unusedLocals, written.s)
		return f.expression(local)
	}
	if written.s == "path.module" {
		return scalarAt(written.replacedBy("."))
	}
	return scalarAt(written.replacedBy(placeholder))
}

// template returns a string, with each branch of the conditions in it.
func (f hclFile) template(parts []hclsyntax.Expression) *node {
	var pieces []text
	for _, part := range parts {
		value := f.expression(part)
		pieces = append(pieces, value.text())
		for _, branch := range value.items {
			pieces = append(pieces, branch.text())
			if !strings.HasSuffix(branch.value, "\n") {
				pieces = append(pieces, branch.text().replacedBy(" "))
			}
		}
	}
	return scalarAt(join(pieces...))
}

// union returns all that some expressions hold, which is what yamlencode, merge and the like make of them.
func (f hclFile) union(expressions ...hclsyntax.Expression) *node {
	if len(expressions) == 1 {
		return f.expression(expressions[0])
	}
	n := &node{}
	for _, expression := range expressions {
		if part := f.expression(expression); part.value == "" && part.path.s == "" {
			n.pairs, n.items = append(n.pairs, part.pairs...), append(n.items, part.items...)
		} else {
			n.items = append(n.items, part)
		}
	}
	return n
}
