import sys

n, parts = (list(map(int, open(name).read().split())) for name in sys.argv[1:3])
if len(parts) != 2 or min(parts) < 1 or sum(parts) != n[0]:
    sys.exit("these are not two positive parts of n")
