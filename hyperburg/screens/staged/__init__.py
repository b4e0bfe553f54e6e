"""What a lesson and a puzzle share: the game screen on a staged position, with a task's card."""
