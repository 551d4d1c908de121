"""Run `prose dismiss` from the plugin's folder."""

import os
import sys

if __name__ == "__main__":
    sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))  # PYTHONSAFEPATH leaves it out.
    from _launch import launch

    launch("dismiss")
