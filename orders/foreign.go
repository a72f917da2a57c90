package orders

// foreignOrders says what to write in place of the Atlantis 5 orders that mean
// nothing under our rules.
var foreignOrders = map[string]string{
	"advance":     "write MOVE, and ATTACK on arrival",
	"annihilate":  "no hex can be laid waste, so leave it out",
	"armor":       "fighters wear the best armor that they carry, so leave it out",
	"assassinate": "write ATTACK <unit>",
	"autotax":     "write @TAX",
	"avoid":       "write BEHIND 1 to stay out of the front line",
	"claim":       "all silver is carried by units, so write TAKE FROM <unit> <amount> SILV",
	"consume":     "upkeep is always paid in silver, so leave it out",
	"distribute":  "carry the goods with MOVE and write GIVE",
	"evict":       "nobody is put out of a building or ship; write UNSTACK <unit> to put a follower out of your stack",
	"exchange":    "each side writes ACCEPT and GIVE",
	"faction":     "a faction has no points to spend; to begin its orders write FACTION <number> <password>",
	"forget":      "skills are never forgotten, so leave it out",
	"hold":        "units fight only where they stand, so leave it out",
	"holiday":     "write AWAY <turns>",
	"noaid":       "units fight only where they stand, so leave it out",
	"nocross":     "units never cross water by themselves, so leave it out",
	"pillage":     "write TAX",
	"prepare":     "write COMBAT <spell>",
	"restart":     "write QUIT <password>, and ask the game master for a new faction",
	"reveal":      "write GUARD 1 to be seen by everyone",
	"sacrifice":   "write GIVE 0 <amount> <item> to throw goods away",
	"sell":        "there are no markets, so write GIVE to another faction's unit, which can PAY you",
	"share":       "your units in a region always share upkeep, so leave it out",
	"spoils":      "winners take all their spoils, so write GIVE 0 <amount> <item> to drop some",
	"steal":       "write ATTACK <unit> to take its goods",
	"transport":   "carry the goods with MOVE and write GIVE",
	"vacation":    "write AWAY <turns>",
	"weapon":      "fighters take the best weapon that they can use, so leave it out",
	"withdraw":    "write PRODUCE <item>",
}

// foreignOptions answers the words of Atlantis 5's OPTION that choose nothing here.
var foreignOptions = map[string]string{
	"times":             "the newspaper is part of every report, so leave it out",
	"notimes":           "the newspaper is part of every report and no mail of its own, so leave it out",
	"showattitudes":     "a report lists your attitudes once and marks no units with them, so leave it out",
	"dontshowattitudes": "a report marks no units with your attitudes, so leave it out",
}
