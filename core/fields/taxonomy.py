"""The 18 site fields."""

Fields = dict[str, str | float | None]
"""Class ids and plain numbers by field name; None, or no key, where not stated."""
