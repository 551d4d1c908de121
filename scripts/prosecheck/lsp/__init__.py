"""`prose lsp`: the check, inside an editor."""
