"""The site in a window of its own. Programs reach it through `quietfield desktop`."""

__all__: list[str] = []

NAME = "Quietfield"
# Names the desktop entry and the icons, by which a taskbar knows the window.
APP_ID = "org.quietfield.Quietfield"
# Saves are kept under this origin, so it can never change. It has no port: the window's own
# resolver sends it to whichever port is free. Names under localhost are secure contexts.
HOST = "quietfield.localhost"
HOME = f"http://{HOST}/"
