"""`python -m prosecheck`, for a machine whose PATH lacks the `prose` command."""

from prosecheck.cli import main

if __name__ == "__main__":
    main()
