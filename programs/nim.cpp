// Nim: take any number of stones from one pile. Whoever takes the last wins.
// Input: the number of cases, then for each, n and the n piles.
#include <iostream>
using namespace std;

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    int n;
    cin >> n;
    long long sum = 0, pile;  // The xor of the piles.
    while (n--) {
      cin >> pile;
      sum ^= pile;
    }
    cout << (sum != 0 ? "first" : "second") << '\n';
  }
}
