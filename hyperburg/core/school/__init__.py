"""The school game's rules and bots. `hyperburg.school` has its public names."""
