"""Short programs to read, copy and run: `python -m sideline.examples.NAME`."""
