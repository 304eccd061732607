"""How the fixes that findings carry are chosen and applied."""
