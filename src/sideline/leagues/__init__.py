"""A family or group that lasts, and its standings. It knows results, and no rules."""
