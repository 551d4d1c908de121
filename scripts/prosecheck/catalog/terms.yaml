# Pieces that patterns share. `{name}` in a pattern or a guard stands for the expression here.
word: "[\\w'\\ufffc-]+"
