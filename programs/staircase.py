# Staircase Nim: move any number of stones down one step. The ground is step 0.
# Input: the number of cases, then for each, n and a line with steps 1 to n.
for _ in range(int(input())):
    input()
    steps = list(map(int, input().split()))
    xor = 0
    for pile in steps[::2]:  # Steps 1, 3, 5 and so on play Nim.
        xor ^= pile
    print("first" if xor != 0 else "second")
