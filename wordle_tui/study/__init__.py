"""Study's rules: cards, grades and the schedule. It has no I/O and no clock."""
