"""Run a hook from the plugin's folder: `stop`, `files`, `commit`, `pull-request` or `session-start`.

hooks.json starts it with -ES, which skips the search for packages and keeps a project's PYTHONPATH out.
Only `warm`, which runs in the background, may install anything.
"""

import os
import sys

RESTARTED = "--restarted"


def run(event: str) -> None:
    from _environment import PYTHON_IS_RECENT, chosen_python
    from prosecheck.files.cache_folder import cache_folder

    script = os.path.realpath(__file__)
    again = [sys.executable, "-E", script]
    if event == "warm":
        set_up()
    if PYTHON_IS_RECENT and find_packages():
        from prosecheck.hook.process import main

        main(event, again)
    other = None if RESTARTED in sys.argv else chosen_python()
    if other:
        from _launch import become

        become([other, "-ES", script, event, RESTARTED])
    elif event == "session-start":
        from prosecheck.hook.background import start

        start([*again, "warm"], cache_folder())
    else:
        from prosecheck.hook.record import NOT_SET_UP, note

        note(cache_folder(), event, NOT_SET_UP)


def find_packages() -> bool:
    from _environment import has_own_packages, use_private_packages

    if use_private_packages():
        return True
    if sys.flags.no_site:
        import site

        site.main()
    return has_own_packages()


def set_up() -> None:
    from _environment import PYTHON_IS_RECENT, private_packages
    from _install import SetupError, prepare_environment, recent_python
    from prosecheck.files.cache_folder import cache_folder
    from prosecheck.hook.record import note

    try:
        if not PYTHON_IS_RECENT:
            recent_python()
        elif not (find_packages() and can_import()):
            prepare_environment(private_packages())
    except SetupError as error:
        note(cache_folder(), "warm", f"failed: {error}")
        sys.exit(0)


def can_import() -> bool:
    from prosecheck.hook.process import warm

    try:
        warm()
    except ImportError:
        return False
    return True


if __name__ == "__main__":
    if not sys.flags.ignore_environment:
        sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))  # PYTHONSAFEPATH leaves it out.
        import _isolation  # noqa: F401
    try:
        run(sys.argv[1])
    finally:
        os._exit(0)  # Whatever went wrong, the turn goes on.
