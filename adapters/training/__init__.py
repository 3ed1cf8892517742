"""Fine-tuning and evaluation: `tailgate train` and `tailgate eval`."""
