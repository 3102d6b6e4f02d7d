// A subtraction game: take one of k amounts from one pile, of up to 10,000.
// Input, until a lone 0: k and the amounts; the number of cases; then for
// each case, n and the n piles.
#include <iostream>
#include <vector>
using namespace std;

int main() {
  for (int k, cases, n, pile; cin >> k && k > 0;) {
    vector<int> amounts(k), grundy(10001);
    for (int& take : amounts) cin >> take;
    for (int size = 1; size <= 10000; size++) {
      vector<bool> seen(k + 1);
      for (int take : amounts)
        if (take <= size) seen[grundy[size - take]] = true;
      while (seen[grundy[size]]) grundy[size]++;  // The mex.
    }
    for (cin >> cases; cases--;) {
      int sum = 0;  // The xor of the piles' Grundy values.
      for (cin >> n; n-- && cin >> pile;) sum ^= grundy[pile];
      cout << (sum != 0 ? "first" : "second") << '\n';
    }
  }
}
