package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"regexp"
	"strings"
)

var (
	commandLine = regexp.MustCompile(`(?m)^  (\S+)`)
	flagLine    = regexp.MustCompile(`^ +(-\S.*?)   +(.*)`)
	roff        = strings.NewReplacer(`\`, `\e`, "-", `\-`)
)

// manPage makes a gzipped man page of a program's help, so that the two never differ.
func manPage(name string, ask func(args ...string) ([]byte, error)) ([]byte, error) {
	text, err := ask("--help")
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	top := parseHelp(string(text))
	fmt.Fprintf(&page, ".TH %s 1 \"\" %s\n.nh\n.ad l\n", strings.ToUpper(name), name)
	fmt.Fprintf(&page, ".SH NAME\n%s \\- %s\n", name, roff.Replace(top.summary))
	fmt.Fprintf(&page, ".SH SYNOPSIS\n%s.SH OPTIONS\n%s", top.verbatim("Usage"), top.flags())
	fmt.Fprintf(&page, ".SH EXAMPLES\n%s", top.verbatim("Examples"))
	for i, command := range commandLine.FindAllStringSubmatch(top.sections["Available Commands"], -1) {
		if i == 0 {
			page.WriteString(".SH COMMANDS\n")
		}
		if text, err = ask("help", command[1]); err != nil {
			return nil, err
		}
		h := parseHelp(string(text))
		usage, _, _ := strings.Cut(strings.TrimSpace(h.sections["Usage"]), "\n")
		fmt.Fprintf(&page, ".SS %s\n\\&%s\n%s%s", roff.Replace(usage), roff.Replace(h.summary), h.verbatim("Examples"), h.flags())
	}
	page.WriteString(".SH SEE ALSO\nThe manual, in /usr/share/doc/puzzles/docs or beside the program.\n")

	var zipped bytes.Buffer
	w, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression) // a valid level
	_, err = page.WriteTo(w)
	err = errors.Join(err, w.Close())
	return zipped.Bytes(), err
}

// A help is what cobra prints: a summary, and indented sections under headings.
type help struct {
	summary  string
	sections map[string]string
}

func parseHelp(text string) help {
	paragraphs := strings.Split(text, "\n\n")
	h := help{strings.Join(strings.Fields(paragraphs[0]), " "), map[string]string{}}
	for _, paragraph := range paragraphs[1:] {
		if heading, body, ok := strings.Cut(paragraph, ":\n"); ok {
			h.sections[heading] = strings.TrimRight(body, "\n") + "\n"
		}
	}
	return h
}

func (h help) verbatim(section string) (text string) {
	for line := range strings.Lines(h.sections[section]) {
		text += `\&` + roff.Replace(strings.TrimPrefix(line, "  "))
	}
	if text == "" {
		return ""
	}
	return ".PP\n.nf\n" + text + ".fi\n"
}

func (h help) flags() string {
	var b strings.Builder
	for line := range strings.Lines(h.sections["Flags"]) {
		if m := flagLine.FindStringSubmatch(line); m == nil {
			b.WriteString(`\&` + roff.Replace(strings.TrimLeft(line, " ")))
		} else if !strings.HasSuffix(m[1], "--help") {
			fmt.Fprintf(&b, ".TP\n.B %s\n\\&%s\n", roff.Replace(m[1]), roff.Replace(m[2]))
		}
	}
	return b.String()
}
