"""Run a hook from the plugin's folder: `stop`, `files` or `session-start`.

hooks.json starts it with -ES, which skips the search for packages and keeps a project's PYTHONPATH out.
Only `warm`, which runs in the background, may install anything.
"""

import os
import sys

RESTARTED = "--restarted"


def run(event: str) -> None:
    from _environment import activate, cache_folder, ready_environment

    script = os.path.realpath(__file__)
    again = [sys.executable, "-E", script]
    if event == "warm":
        set_up()
    if activate() or (sys.flags.no_site and add_own_packages() and activate()):
        from prosecheck.hook.process import main

        main(event, again)
    ready = ready_environment()
    if ready and RESTARTED not in sys.argv:
        from _launch import become

        become([ready.python, "-ES", script, event, RESTARTED])
    elif event == "session-start":
        from prosecheck.hook.background import start

        start([*again, "warm"], cache_folder())
    else:
        from prosecheck.hook.record import NOT_SET_UP, note

        note(cache_folder(), event, NOT_SET_UP)


def add_own_packages() -> bool:
    import site

    site.main()
    return True


def set_up() -> None:
    """Records the environment even where Python has the packages, so that -S can find them."""
    from _environment import activate, cache_folder, has_dependencies, package_folders, ready_environment
    from _install import SetupError, prepare_environment
    from prosecheck.hook.record import note

    if not activate() or (has_dependencies(package_folders()) and not ready_environment()):
        try:
            prepare_environment()
        except SetupError as error:
            note(cache_folder(), "warm", f"failed: {error}")
            sys.exit(0)


if __name__ == "__main__":
    if not sys.flags.ignore_environment:
        sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))  # PYTHONSAFEPATH leaves it out.
        import _isolation  # noqa: F401
    try:
        run(sys.argv[1])
    finally:
        os._exit(0)  # Whatever went wrong, the turn goes on.
