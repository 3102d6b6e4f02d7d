// Staircase Nim: move any number of stones down one step. The ground is step 0.
// Input: the number of cases, then for each, n and the piles on steps 1 to n.
#include <iostream>
using namespace std;

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    int n;
    cin >> n;
    long long sum = 0, pile;
    for (int step = 1; step <= n; step++) {
      cin >> pile;
      if (step % 2 == 1) sum ^= pile;  // The odd steps play Nim.
    }
    cout << (sum != 0 ? "first" : "second") << '\n';
  }
}
