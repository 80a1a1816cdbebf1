"""What each screen is shown."""
