"""What happened on each site, for its foreman and the safety manager."""
