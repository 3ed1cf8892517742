"""Seeded commands that rebuild the small models in adapters/data."""
