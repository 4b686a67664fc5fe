"""The parts of features.py: its inputs, its rows, and the three routes that it times."""
