"""Tailgate beside its peers, and through each interface."""
