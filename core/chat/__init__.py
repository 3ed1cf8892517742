"""Conversations: people, sites, crews and the replies that they get."""
