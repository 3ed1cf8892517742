"""A question in; the rule that answers it, or no answer, out."""
