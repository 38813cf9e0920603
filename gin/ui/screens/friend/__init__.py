"""Playing a friend on another device."""
