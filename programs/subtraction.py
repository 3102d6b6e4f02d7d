# A subtraction game: take one of k amounts from one pile, of up to 10,000.
# Input, until a lone 0: a line of k and the amounts; the number of cases; then
# for each case, a line of n and the n piles.
while amounts := list(map(int, input().split()))[1:]:
    grundy = []
    for size in range(10001):
        seen = {grundy[size - take] for take in amounts if take <= size}
        mex = 0
        while mex in seen:
            mex += 1
        grundy.append(mex)
    for _ in range(int(input())):
        xor = 0
        for pile in input().split()[1:]:
            xor ^= grundy[int(pile)]
        print("first" if xor != 0 else "second")
