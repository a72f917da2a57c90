package password

import (
	"strings"
	"testing"
)

func TestHashIsSaltedByGameAndFaction(t *testing.T) {
	hash := Hash("heron", GameSalt(1), 1)
	if !Matches("heron", hash) || Matches("Heron", hash) || Matches("", hash) || Matches(hash, hash) {
		t.Error("the hash does not match its own password alone")
	}
	if hash == Hash("heron", GameSalt(2), 1) || hash == Hash("heron", GameSalt(1), 2) {
		t.Error("another game or faction has the same hash")
	}
}

func TestUsablePasswordsSurviveMail(t *testing.T) {
	for password, want := range map[string]bool{
		Generate(): true, "tall green door": true, "Þór's": true,
		`a"b`: false, " a": false, "a\nb": false, "“a”": false, strings.Repeat("x", maxLength+1): false,
	} {
		if err := Usable(password); (err == nil) != want {
			t.Errorf("%q gave %v", password, err)
		}
	}
}
