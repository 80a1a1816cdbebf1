"""Where plays come from: a file, a live feed or a rehearsal of one."""
