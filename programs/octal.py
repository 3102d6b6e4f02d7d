# An octal game, here Kayles (.77), with piles of up to 1,000.
# Input: the number of cases, then for each, n and a line of n piles.
CODE = ".77"

grundy = []
for size in range(1001):
    seen = set()
    for take, digit in enumerate(CODE[1 : size + 1], start=1):
        for a in range((size - take) // 2 + 1):
            b = size - take - a
            # The digit's bits 1, 2 and 4 let a move leave 0, 1 and 2 piles.
            if int(digit) & (1 << ((a > 0) + (b > 0))):
                seen.add(grundy[a] ^ grundy[b])
    grundy.append(min(set(range(len(seen) + 1)) - seen))  # The mex.

for _ in range(int(input())):
    input()
    xor = 0
    for pile in map(int, input().split()):
        xor ^= grundy[pile]
    print("first" if xor != 0 else "second")
