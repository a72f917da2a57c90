package rulebook

import (
	"fmt"
	"regexp"
	"strings"
)

var (
	// heading leaves out the orders, which are marked, and have a list of their own.
	heading   = regexp.MustCompile(`(?m)^(###?) ([^\[].*)$`)
	notInSlug = regexp.MustCompile(`[^\pL\pN _-]`)
)

// contents lists the chapters of a text, each with its sections.
func contents(text string) string {
	var out strings.Builder
	chapter := 0
	for _, m := range heading.FindAllStringSubmatch(text, -1) {
		if m[1] == "##" {
			chapter++
			fmt.Fprintf(&out, "%d. %s\n", chapter, link(m[2]))
		} else {
			fmt.Fprintf(&out, "    - %s\n", link(m[2]))
		}
	}
	return out.String()
}

// link leads to a heading.
func link(heading string) string { return fmt.Sprintf("[%s](#%s)", heading, slug(heading)) }

// slug is the id of a heading, as GitHub makes it.
func slug(heading string) string {
	return strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
}
