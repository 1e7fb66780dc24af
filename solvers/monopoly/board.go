package monopoly

// Squares is the number of squares on the board.
const Squares = 40

// A Square counts clockwise from 0 at GO.
type Square int

// The corners.
const (
	Go          Square = 0
	Jail        Square = 10
	FreeParking Square = 20
	GoToJail    Square = 30
)

// A Group is a set of squares of one colour or kind.
type Group uint8

// The groups. Those up to Utilities can be owned.
const (
	Brown Group = iota
	LightBlue
	Pink
	Orange
	Red
	Yellow
	Green
	DarkBlue
	Railways
	Utilities
	Chance
	Chest
	Taxes
	Corners
)

var groupNames = [...]string{"Brown", "Light blue", "Pink", "Orange", "Red", "Yellow", "Green", "Dark blue",
	"Railways", "Utilities", "Chance", "Community Chest", "Taxes", "Corners"}

// String is the group's name.
func (g Group) String() string { return groupNames[g] }

var board = [Squares]struct {
	code, name string
	group      Group
}{
	{"GO", "Go", Corners}, {"A1", "Mediterranean Avenue", Brown}, {"CC1", "Community Chest", Chest},
	{"A2", "Baltic Avenue", Brown}, {"T1", "Income Tax", Taxes}, {"R1", "Reading Railroad", Railways},
	{"B1", "Oriental Avenue", LightBlue}, {"CH1", "Chance", Chance}, {"B2", "Vermont Avenue", LightBlue},
	{"B3", "Connecticut Avenue", LightBlue},

	{"JAIL", "Jail", Corners}, {"C1", "St Charles Place", Pink}, {"U1", "Electric Company", Utilities},
	{"C2", "States Avenue", Pink}, {"C3", "Virginia Avenue", Pink}, {"R2", "Pennsylvania Railroad", Railways},
	{"D1", "St James Place", Orange}, {"CC2", "Community Chest", Chest}, {"D2", "Tennessee Avenue", Orange},
	{"D3", "New York Avenue", Orange},

	{"FP", "Free Parking", Corners}, {"E1", "Kentucky Avenue", Red}, {"CH2", "Chance", Chance},
	{"E2", "Indiana Avenue", Red}, {"E3", "Illinois Avenue", Red}, {"R3", "B&O Railroad", Railways},
	{"F1", "Atlantic Avenue", Yellow}, {"F2", "Ventnor Avenue", Yellow}, {"U2", "Water Works", Utilities},
	{"F3", "Marvin Gardens", Yellow},

	{"G2J", "Go to Jail", Corners}, {"G1", "Pacific Avenue", Green}, {"G2", "North Carolina Avenue", Green},
	{"CC3", "Community Chest", Chest}, {"G3", "Pennsylvania Avenue", Green}, {"R4", "Short Line", Railways},
	{"CH3", "Chance", Chance}, {"H1", "Park Place", DarkBlue}, {"T2", "Luxury Tax", Taxes},
	{"H2", "Boardwalk", DarkBlue},
}

// String is the square's short code, such as "E3".
func (q Square) String() string { return board[q].code }

// Name is the square's name on the Atlantic City board.
func (q Square) Name() string { return board[q].name }

// Group is the set that the square belongs to.
func (q Square) Group() Group { return board[q].group }

func (q Square) hasCards() bool { return q.Group() == Chance || q.Group() == Chest }

// next is the first square of a group after q.
func (q Square) next(g Group) Square {
	for {
		if q = (q + 1) % Squares; q.Group() == g {
			return q
		}
	}
}

// A Card is what a Chance or Community Chest card does to the token.
type Card uint8

// The cards. Community Chest has only the first three.
const (
	Stay Card = iota
	ToGo
	ToJail
	ToC1
	ToE3
	ToH2
	ToR1
	NextRailway
	NextUtility
	BackThree
)

const (
	deckSize    = 16
	chestKinds  = int(ToJail) + 1
	chanceKinds = int(BackThree) + 1
)

// decks holds both piles from the top down.
type decks struct{ chance, chest [deckSize]Card }

var newDecks = decks{
	chance: [deckSize]Card{ToGo, ToJail, ToC1, ToE3, ToH2, ToR1, NextRailway, NextRailway, NextUtility, BackThree},
	chest:  [deckSize]Card{ToGo, ToJail},
}

// A cut names a card of each deck: Chance in its low four bits, Community Chest in its high four.
type cut uint8

const cuts = deckSize * deckSize

// past moves on by one card in the deck that lies at a square.
func (c cut) past(at Square) cut {
	if at.Group() == Chance {
		return c&0xf0 | (c+1)&0x0f
	}
	return c + 0x10
}

// A hand is what the two decks would deal next, as one number. A roll takes at most a card from each.
type hand uint8

const hands = chanceKinds * chestKinds

func (d *decks) at(c cut) hand {
	return hand(d.chance[c%deckSize])*hand(chestKinds) + hand(d.chest[c/deckSize])
}

// card is the one that the hand deals on a square.
func (h hand) card(at Square) Card {
	if at.Group() == Chance {
		return Card(int(h) / chestKinds)
	}
	return Card(int(h) % chestKinds)
}

// leads gives the square that the card sends a token to.
func (c Card) leads(from Square) Square {
	switch c {
	case Stay:
		return from
	case NextRailway:
		return from.next(Railways)
	case NextUtility:
		return from.next(Utilities)
	case BackThree:
		return from - 3
	}
	return [...]Square{ToGo: Go, ToJail: Jail, ToC1: 11, ToE3: 24, ToH2: 39, ToR1: 5}[c]
}
