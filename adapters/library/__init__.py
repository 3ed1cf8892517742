"""Imported rules and accidents on disk, and the indexes built from them."""
