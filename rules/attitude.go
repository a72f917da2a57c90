package rules

import "strings"

// Attitude is what one faction has declared toward another.
type Attitude int8

// The attitudes, from worst to best. The zero value is Neutral.
const (
	Hostile Attitude = iota - 2
	Unfriendly
	Neutral
	Friendly
	Ally
)

var attitudeNames = [...]string{"hostile", "unfriendly", "neutral", "friendly", "ally"}

// AttitudeNames lists the attitudes from worst to best.
func AttitudeNames() []string {
	list := attitudeNames
	return list[:]
}

func (a Attitude) String() string { return attitudeNames[a-Hostile] }

// ParseAttitude reads an attitude's name, in any case.
func ParseAttitude(word string) (Attitude, bool) {
	for a := Hostile; a <= Ally; a++ {
		if strings.EqualFold(word, a.String()) {
			return a, true
		}
	}
	return Neutral, false
}
