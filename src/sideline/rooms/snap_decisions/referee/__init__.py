"""How the referee puts a slip right."""
