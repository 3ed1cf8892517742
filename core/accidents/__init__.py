"""A post in; the closest real accident out."""
