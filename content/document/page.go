package document

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddbot/content/source"
)

// pageMark is a line that may number a page: "12", "- 12 -", "Page 12 of 30", "12 The Salt Cellar".
var pageMark = regexp.MustCompile(`^(?:([-–— ]*|\pL[^\d:]* )(\d{1,3})([-–— ]*|(?: of | ?/ ?)\d+)|(\d{1,3})( +[^\d.:]+))$`)

// withoutFurniture takes out the page numbers and running heads of text that was copied from a PDF.
// It gives the number that each line had, counting from 1.
func withoutFurniture(raw []string) (kept []string, numbers []int) {
	furniture := pageNumbers(raw)
	markRunningHeads(raw, furniture)
	kept = make([]string, 0, len(raw))
	numbers = make([]int, 1, len(raw)+1)
	for i := 0; i < len(raw); i++ {
		// Blank lines at a page's edge end no paragraph that goes on overleaf.
		end := i
		for end < len(raw) && (furniture[end] || isBlank(raw[end])) {
			end++
		}
		if end < len(raw) && startsLower(raw[end]) && slices.Contains(furniture[i:end], true) {
			i = end
		}
		for end = min(end, len(raw)-1); i <= end; i++ {
			if !furniture[i] {
				kept = append(kept, raw[i])
				numbers = append(numbers, i+1)
			}
		}
		i = end
	}
	return kept, numbers
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

// pageNumbers finds lines that differ only in a number which rises by one or two, a page or more apart.
func pageNumbers(raw []string) []bool {
	const shortestPage = 15 // lines
	const longestMark = 60
	type mark struct{ line, number int }
	runs := map[string][]mark{}
	found := make([]bool, len(raw))
	for i, line := range raw {
		line = strings.TrimSpace(line)
		if line == "" || len(line) > longestMark || !source.DigitAt(strings.TrimLeft(line, "-–— "), 0) && !source.DigitAt(line, len(line)-1) {
			continue
		}
		m := pageMark.FindStringSubmatch(line)
		if m == nil {
			continue
		}
		if k, _ := readKey(line); k.noun != "" {
			continue
		}
		words := strings.Trim(m[1]+m[3]+m[5], "-–—| ")
		number, _ := strconv.Atoi(m[2] + m[4])
		run := runs[words]
		if n := len(run); n > 0 && (i-run[n-1].line < shortestPage || number <= run[n-1].number || number > run[n-1].number+2) {
			run = nil
		}
		run = append(run, mark{i, number})
		runs[words] = run
		// Two places may have one title, so words must come three times.
		if n := len(run); n > 2 || n == 2 && (words == "" || strings.HasPrefix(strings.ToLower(words), "page")) {
			for _, page := range run[max(n-3, 0):] {
				found[page.line] = true
			}
		}
	}
	return found
}

// markRunningHeads adds the titles that stand beside a page's number on many pages.
func markRunningHeads(raw []string, furniture []bool) {
	beside := map[string][]int{}
	pages := 0
	for page, isNumber := range furniture {
		if !isNumber {
			continue
		}
		pages++
		for _, step := range []int{-1, 1} {
			i := page + step
			for i >= 0 && i < len(raw) && isBlank(raw[i]) {
				i += step
			}
			if i < 0 || i == len(raw) {
				continue
			}
			if title := strings.TrimSpace(raw[i]); isTitle(title) && isCapitalised(title) {
				beside[title] = append(beside[title], i)
			}
		}
	}
	for _, lines := range beside {
		for _, i := range lines {
			furniture[i] = furniture[i] || len(lines) > max(1, pages/3)
		}
	}
}
