"""What a Snap Decisions table keeps: its facts, and the state that they add up to."""
