"""Who is in a room: devices, members, seats and roles."""
