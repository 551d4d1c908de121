"""Printing results. Reporters decide nothing."""
