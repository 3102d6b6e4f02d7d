# Nim: take any number of stones from one pile. Whoever takes the last wins.
# Input: the number of cases, then for each, n and a line of n piles.
for _ in range(int(input())):
    input()
    xor = 0
    for pile in map(int, input().split()):
        xor ^= pile
    print("first" if xor != 0 else "second")
