"""A user's bot in a real room. It runs on their computer, and speaks the pages' own protocol."""
