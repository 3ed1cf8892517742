"""A post in; the 18 site fields out."""
