"""The safety report as a page and as sheets."""
