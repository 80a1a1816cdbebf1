"""Running rooms on a server: their queues, clocks, sockets and storage."""
