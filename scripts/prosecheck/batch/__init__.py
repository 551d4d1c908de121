"""A check of many files: the step for each, its workers, the baseline, and the lines that changed."""
