"""What both front ends drive: a player, a dealer for each mode, and the game in play."""
