# Bash: take 1 to m stones from a pile of n. Whoever takes the last wins.
# Input: the number of cases, then n and m for each.
for _ in range(int(input())):
    n, m = map(int, input().split())
    # The second player can make every round take m + 1.
    print("first" if n % (m + 1) != 0 else "second")
