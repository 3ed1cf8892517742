"""Readers that turn published files into paragraphs and accidents."""
