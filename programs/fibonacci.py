# Fibonacci Nim: first take any number but all, then at most twice the last.
# Input: the number of cases, then the pile for each.
for _ in range(int(input())):
    n = int(input())
    # Lost just when the pile is a Fibonacci number.
    a, b = 0, 1
    while a < n:
        a, b = b, a + b
    print("second" if a == n else "first")
