// Package settings reads a game's turnpost.toml.
package settings

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"

	"github.com/turnpost/turnpost/internal/charset"
	"github.com/turnpost/turnpost/internal/plaintext"
	"github.com/turnpost/turnpost/mail"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules/spelling"
)

// FileName is the settings file in a game's folder.
const FileName = "turnpost.toml"

// Joining says what a #join by mail does.
type Joining string

// The ways of joining.
const (
	Closed     Joining = "closed"
	ByApproval Joining = "approval"
	Open       Joining = "open"
)

// Silence says what becomes of a faction that has sent nothing for too long.
type Silence string

// What silence can lead to.
const (
	EndFaction Silence = "end"
	PassToBot  Silence = "bot"
)

// Settings are the host's settings of one game. The template explains each.
type Settings struct {
	Name           string   `toml:"name"`
	Address        string   `toml:"address"`
	GM             string   `toml:"gm"`
	List           string   `toml:"list"`
	URL            URL      `toml:"url"`
	OwnAddressOnly bool     `toml:"own_address_only"`
	Deadline       string   `toml:"deadline"`
	Skip           []Dates  `toml:"skip"`
	Timezone       string   `toml:"timezone"`
	RemindBefore   Duration `toml:"remind_before"`
	HoldPercent    int      `toml:"hold_percent"`
	PlayWhenReady  bool     `toml:"play_when_ready"`
	WhenSilent     Silence  `toml:"when_silent"`
	AfterTurn      string   `toml:"after_turn"`
	Joining        Joining  `toml:"joining"`
	MaxFactions    int      `toml:"max_factions"`
	KeepTurns      int      `toml:"keep_turns"`
	ZipOver        int      `toml:"zip_over"`
	IMAP           *Server  `toml:"imap"`
	SMTP           *Server  `toml:"smtp"`
	OAuth          *OAuth   `toml:"oauth"`

	// Schedule is nil without a deadline.
	Schedule *Schedule `toml:"-"`
	// Modified is when the file was last saved.
	Modified time.Time `toml:"-"`

	zone *time.Location
}

// Zone is the game's time zone.
func (s *Settings) Zone() *time.Location { return cmp.Or(s.zone, time.UTC) }

// Defaults are the settings that a file leaves out.
func Defaults() Settings {
	return Settings{Name: "Turnpost", Address: "game@example.org", Timezone: "UTC", Joining: Closed, WhenSilent: EndFaction, ZipOver: 1_000_000}
}

// Duration is a length of time, written as "90s", "24h" or "2d".
type Duration struct{ time.Duration }

// UnmarshalText reads a duration.
func (d *Duration) UnmarshalText(text []byte) (err error) {
	written := strings.ReplaceAll(string(text), " ", "")
	if days, ok := strings.CutSuffix(written, "d"); ok {
		d.Duration, err = time.ParseDuration(days + "h")
		d.Duration *= 24
	} else {
		d.Duration, err = time.ParseDuration(written)
	}
	if err != nil || d.Duration < 0 {
		return notATime(text)
	}
	return nil
}

type notATime string

func (e notATime) Error() string {
	return fmt.Sprintf(`found %q, expected a time such as "90s", "24h" or "2d"`, string(e))
}

// lineOf finds where a time is set to a bare number, which the decoder won't say.
func lineOf(text, value string) string {
	setting := regexp.MustCompile(`^\s*(remind_before|timeout)\s*=\s*` + regexp.QuoteMeta(value) + `\b`)
	for i, line := range strings.Split(text, "\n") {
		if match := setting.FindStringSubmatch(line); match != nil {
			return fmt.Sprintf("line %d: %s", i+1, match[1])
		}
	}
	return "a time"
}

// Load reads and checks the settings in a game's folder.
func Load(dir string) (Settings, error) {
	path := filepath.Join(dir, FileName)
	info, err := os.Stat(path)
	if err != nil {
		return Settings{}, fmt.Errorf("the game's settings can't be read: %w; restore the file, or copy one from a new game", err)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return Settings{}, err
	}
	// A save that failed on a full disk would otherwise stop the game in silence.
	if len(data) == 0 {
		return Settings{}, fmt.Errorf("%s is empty; restore it, or write at least the game's name and address", path)
	}
	s, err := Parse(data)
	if err != nil {
		return s, fmt.Errorf("%s: %w", path, err)
	}
	s.Modified = info.ModTime()
	for _, server := range []*Server{s.IMAP, s.SMTP} {
		if server != nil {
			server.dir = dir
		}
	}
	return s, nil
}

// Parse reads and checks the text of a settings file.
func Parse(data []byte) (Settings, error) {
	s := Defaults()
	text, err := charset.Decode(data, "")
	if err != nil {
		return s, err
	}
	text = plaintext.Tidy(text, func(string) bool { return false })
	err = toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().EnableUnmarshalerInterface().Decode(&s)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		var faults []error
		for _, e := range unknown.Errors {
			line, _ := e.Position()
			faults = append(faults, fmt.Errorf("line %d: unknown key %q%s", line, strings.Join(e.Key(), "."), advice(e.Key())))
		}
		return s, errors.Join(faults...)
	}
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := syntax.Position()
		return s, fmt.Errorf("line %d: %s", line, plainWords(syntax))
	}
	if bad, ok := errors.AsType[notATime](err); ok {
		return s, fmt.Errorf("%s: %w", lineOf(text, string(bad)), err)
	}
	if err != nil {
		return s, err
	}
	return s, s.check()
}

// plainWords takes Go's type names out of a decoder's message.
func plainWords(e *toml.DecodeError) string {
	text := strings.TrimPrefix(e.Error(), "toml: ")
	found, target, mismatch := strings.Cut(strings.TrimPrefix(text, "cannot decode TOML "), " into ")
	if !mismatch {
		return text
	}
	expected := "text in quotes"
	switch {
	case strings.HasSuffix(target, " int"):
		expected = "a whole number without quotes"
	case strings.HasSuffix(target, " bool"):
		expected = "true or false, without quotes"
	case strings.Contains(target, "[]"):
		expected = "a list in square brackets"
	}
	return fmt.Sprintf("%s: found %s, expected %s", strings.Join(e.Key(), "."), found, expected)
}

func keysOf[T any]() (keys []string) {
	for field := range reflect.TypeFor[T]().Fields() {
		if key := field.Tag.Get("toml"); len(key) > 1 {
			keys = append(keys, key)
		}
	}
	return keys
}

func advice(key toml.Key) string {
	switch last := key[len(key)-1]; {
	case len(key) > 1 && key[0] == "oauth":
		return oauthAdvice(last)
	case last == "password":
		return "; a password does not belong in this file, so set password_file, password_env or password_command"
	case len(key) == 1 && slices.Contains(keysOf[Server](), last):
		return "; it belongs under [imap] or [smtp], so take the # from that line too"
	case len(key) == 1:
		return spelling.Hint(last, keysOf[Settings]())
	case slices.Contains(keysOf[Settings](), last):
		return "; it belongs above the first [section]"
	default:
		return spelling.Hint(last, keysOf[Server]())
	}
}

func (s *Settings) check() error {
	var faults []error
	note := func(key string, err error) {
		if err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", key, err))
		}
	}
	var err error
	s.Name = orders.CleanText(s.Name, orders.MaxName)
	if s.Name == "" {
		note("name", errors.New("is empty"))
	}
	s.Address, err = mail.ParseAddress(s.Address)
	note("address", err)
	if s.GM != "" {
		s.GM, err = mail.ParseAddress(s.GM)
		note("gm", err)
	}
	s.List, err = listName(s.List)
	note("list", err)
	note("url", s.URL.check())
	s.zone, err = time.LoadLocation(strings.TrimSpace(s.Timezone))
	if err != nil {
		note("timezone", fmt.Errorf(`found %q, expected a name such as "Europe/Berlin"`, s.Timezone))
	} else if strings.TrimSpace(s.Deadline) != "" {
		s.Schedule, err = newSchedule(s.Deadline, s.zone, s.Skip)
		note("deadline", err)
	}
	note("joining", oneOf(&s.Joining, Closed, ByApproval, Open))
	note("when_silent", oneOf(&s.WhenSilent, EndFaction, PassToBot))
	note("hold_percent", between(s.HoldPercent, 100))
	note("max_factions", between(s.MaxFactions, orders.MaxNumber))
	note("keep_turns", between(s.KeepTurns, orders.MaxNumber))
	note("zip_over", between(s.ZipOver, orders.MaxNumber))
	note("[oauth]", s.checkOAuth())
	note("[imap]", s.IMAP.check())
	note("[smtp]", s.SMTP.check())
	return errors.Join(faults...)
}

// listName takes a list's address or its identifier, also as its List-Id field has it.
func listName(written string) (string, error) {
	name := written[strings.LastIndex(written, "<")+1:]
	name = strings.TrimPrefix(strings.Trim(name, "> "), "mailto:")
	if written != "" && (!strings.Contains(name, ".") || strings.Contains(name, " ")) {
		return "", fmt.Errorf(`found %q, expected the list's address or its List-Id, such as "atlas.lists.example.org"`, written)
	}
	return name, nil
}

func between(n, high int) error {
	if n < 0 || n > high {
		return fmt.Errorf("found %d, expected 0 to %d", n, high)
	}
	return nil
}

// oneOf checks a choice, and puts it in lower case.
func oneOf[T ~string](value *T, choices ...T) error {
	*value = T(strings.ToLower(strings.TrimSpace(string(*value))))
	if !slices.Contains(choices, *value) {
		return fmt.Errorf("found %q, expected one of %q", *value, choices)
	}
	return nil
}
