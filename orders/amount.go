package orders

// Amount is a number, or all but a number.
type Amount struct {
	N   int
	All bool
}

// words writes the amount of a thing, which may be "".
func (a Amount) words(thing string) string {
	switch {
	case !a.All:
		return words(number(a.N), thing)
	case a.N == 0:
		return words("all", thing)
	}
	return words("all", thing, "except", number(a.N))
}

// Of returns how much is meant out of what is held.
func (a Amount) Of(held int) int {
	if a.All {
		return max(0, held-a.N)
	}
	return min(a.N, held)
}

var (
	silverWords = []string{"SILVER", "SILV", "MONEY"}
	peopleWords = []string{"MEN", "MAN", "PEOPLE", "PERSON", "PEASANTS", "PEASANT", "PEAS"}
)

func (a *args) amount() Amount {
	if a.skip("ALL") {
		return Amount{All: true}
	}
	return Amount{N: a.number()}
}

func (a *args) except(amount *Amount) {
	if amount.All && a.skip("EXCEPT") {
		amount.N = a.number()
	}
}

// amountOf reads an amount followed by one of the words.
func (a *args) amountOf(words []string) Amount {
	amount := a.amount()
	a.word(words...)
	a.except(&amount)
	return amount
}

// quantity is amountOf where the word may be left out.
func (a *args) quantity(words []string) Amount {
	amount := a.amount()
	a.skip(words...)
	a.except(&amount)
	return amount
}
