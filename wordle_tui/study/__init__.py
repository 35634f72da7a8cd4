"""Study's rules. Progress follows from the cards, the reviews and the day: no I/O, and no clock."""
