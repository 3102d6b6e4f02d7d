# Ordered Nim: take any number of stones from the first pile that has any.
# Input: the number of cases, then for each, n and a line of n piles, none empty.
for _ in range(int(input())):
    n = int(input())
    piles = list(map(int, input().split()))
    # Each opening 1 passes the lead on. The last pile never counts.
    ones = 0
    while ones < n - 1 and piles[ones] == 1:
        ones += 1
    print("first" if ones % 2 == 0 else "second")
