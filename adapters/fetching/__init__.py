"""Downloads from the official sources."""
