"""Backups: one portable file of the records and the library."""
