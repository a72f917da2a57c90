package vision

import "github.com/turnpost/turnpost/engine/world"

// JoinedBy returns the eyes with those of one more unit, wherever that is.
func (e Eyes) JoinedBy(w *world.World, u *world.Unit) Eyes { return e.with(eyesOf(w, u)) }
