# Wythoff's game: take any number from one of two piles, or the same from both.
# Input: the number of cases, then the two piles for each.
from math import isqrt

for _ in range(int(input())):
    a, b = sorted(map(int, input().split()))
    d = b - a
    # Lost just when a is d * phi, rounded down, with phi = (1 + sqrt(5)) / 2.
    # A float has too few digits, so take the root of a whole number.
    lost = a == (d + isqrt(5 * d * d)) // 2
    print("second" if lost else "first")
