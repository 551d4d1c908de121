"""Tests of the plugin, and the means to drive the real client against a scripted model."""
