"""The hosted Jev back end. It is imported, and text leaves the machine, only when the user asks for it."""
