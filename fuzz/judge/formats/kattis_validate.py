"""An input validator for a Kattis package. It needs banrye, which reads the shape beside it."""

import os

folder = os.path.dirname(os.path.abspath(__file__))
os.execvp("banrye", ["banrye", "validate", folder, "--kattis"])
