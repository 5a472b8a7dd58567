"""What the packages run. They leave out the command line and the server."""

import sys

from quietfield.desktop.launch import launch

if __name__ == "__main__":
    sys.exit(launch())
