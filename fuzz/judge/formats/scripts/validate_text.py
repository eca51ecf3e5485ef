#!/usr/bin/env python3
"""An input validator for a problem whose input nobody has described. It takes any plain text."""

import re
import sys

data = sys.stdin.buffer.read()
is_plain = not re.search(rb"[\x00-\x08\x0b-\x1f]", data) and data[-1:] in (b"", b"\n")
sys.exit(42 if is_plain else 43)
