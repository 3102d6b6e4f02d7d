// Fibonacci Nim: first take any number but all, then at most twice the last.
// Input: the number of cases, then the pile for each.
#include <iostream>
using namespace std;

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    long long n, a = 0, b = 1;
    cin >> n;
    // Lost just when the pile is a Fibonacci number.
    while (a < n) {
      b += a;
      a = b - a;
    }
    cout << (a == n ? "second" : "first") << '\n';
  }
}
