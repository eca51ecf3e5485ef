"""Two positive numbers whose sum is the input."""

n = int(input())
print(n // 2, n - n // 2)
