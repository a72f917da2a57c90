package saved

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/turnpost/turnpost/report"
)

// Read is Open without the rules.
func Read(path string) (*report.Report, error) {
	r, _, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return r.Report, nil
}

// maxSibling keeps a folder of downloads from being read whole.
const maxSibling = 32 << 20

// Beside finds the reports of the same game and faction in a file's folder, and
// returns their paths by turn. Of two of a turn it takes the newer, which may be a correction.
func Beside(path string, like *report.Report) map[int]string {
	paths, savedAt := map[int]string{}, map[int]time.Time{}
	if path == "-" {
		return paths
	}
	entries, _ := os.ReadDir(filepath.Dir(path)) // the one report will do
	for _, entry := range entries {
		sibling := filepath.Join(filepath.Dir(path), entry.Name())
		info, err := os.Stat(sibling)
		if err != nil || !info.Mode().IsRegular() || info.Size() > maxSibling || !mayHoldReport(sibling) {
			continue
		}
		r, err := Read(sibling)
		if err != nil || r.Game != like.Game || r.Address != like.Address || r.Faction.ID != like.Faction.ID || r.Revealed != like.Revealed {
			continue
		}
		if paths[r.Turn] == "" || info.ModTime().After(savedAt[r.Turn]) {
			paths[r.Turn], savedAt[r.Turn] = sibling, info.ModTime()
		}
	}
	return paths
}

func mayHoldReport(path string) bool {
	return slices.Contains([]string{".json", ".eml", ".mbox", ".zip"}, strings.ToLower(filepath.Ext(path)))
}
