"""What moves the football on: one class for each way."""
