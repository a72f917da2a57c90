package mail

import "errors"

// Temporary reports whether trying again later may cure err: the network is
// down, the connection was cut or stalled, or the server asked for patience.
// A refused login, a bad certificate and bad settings are not temporary.
func Temporary(err error) bool {
	if rejected, ok := errors.AsType[*Rejected](err); ok {
		return !rejected.Permanent
	}
	_, ok := errors.AsType[temporaryError](err)
	return ok
}

// temporaryError marks the errors that Temporary recognises.
type temporaryError struct{ error }

func (e temporaryError) Unwrap() error { return e.error }

// Rejected is the failure of one message. Others can still be sent.
type Rejected struct {
	Permanent bool // sending the same message again will not help
	TooLarge  bool // a smaller message might pass
	Reason    string
}

// Error returns the reason.
func (r *Rejected) Error() string { return r.Reason }
