package gallery

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"net/http"
	"strings"
	"sync"
)

var (
	//go:embed templates
	templateFiles embed.FS
	//go:embed page.js
	scriptFile string

	// pageScript is in each page, since it must run even where the page's links do not work.
	pageScript = strings.ReplaceAll(scriptFile, "\r", "") // as a browser reads it
	scriptSum  = sha256.Sum256([]byte(pageScript))

	// policy lets a page have no other script, and nothing from another site.
	policy = "default-src 'none'; script-src 'sha256-" + base64.StdEncoding.EncodeToString(scriptSum[:]) + "'; " +
		"style-src 'self'; img-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'self'"
)

// parseTemplates returns the templates of the pages at some depth below the root.
func parseTemplates(depth int) *template.Template {
	return template.Must(template.New("").Funcs(functions).Funcs(template.FuncMap{
		"at":     func(l link) string { return l.from(depth) },
		"script": func() template.JS { return template.JS(pageScript) },
	}).ParseFS(templateFiles, "templates/*"))
}

var usualTemplates = sync.OnceValue(func() []*template.Template {
	return []*template.Template{parseTemplates(0), parseTemplates(1), parseTemplates(2)}
})

func templatesAt(depth int) *template.Template {
	if usual := usualTemplates(); depth < len(usual) {
		return usual[depth]
	}
	return parseTemplates(depth)
}

// A notice is a page with only a message.
type notice struct {
	Title, Text string
	Framed      bool   // whether it stands in for the browser program, within another page
	Offer       choice // a way on, if it has a link
}

func show(w http.ResponseWriter, r *http.Request, status int, name string, data any) {
	var b bytes.Buffer
	if err := templatesAt(depthOf(r)).ExecuteTemplate(&b, name, data); err != nil {
		panic(err) // a fault in the template, which the server logs
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = b.WriteTo(w) // it fails only if the visitor has gone
}
