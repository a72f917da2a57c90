package mail

import "testing"

func TestClearTextNeedsLoopback(t *testing.T) {
	for address, allowed := range map[string]bool{
		"localhost:25": true, "127.0.0.1:25": true, "[::1]:25": true,
		"mail.example.org:25": false, "localhost.example.org:25": false, "192.0.2.1:25": false,
	} {
		if err := (Server{Address: address, Security: None}).validate(); (err == nil) != allowed {
			t.Errorf("%s: got %v, want allowed = %t", address, err, allowed)
		}
	}
}
