"""The parts of features.py: its inputs, its rows, and the routes that it times."""
