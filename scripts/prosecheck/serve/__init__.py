"""The page that `prose serve` opens, and the server behind it."""
