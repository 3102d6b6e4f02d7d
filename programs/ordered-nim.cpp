// Ordered Nim: take any number of stones from the first pile that has any.
// Input: the number of cases, then for each, n and the n piles, none empty.
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    int n;
    cin >> n;
    vector<long long> piles(n);
    for (auto& pile : piles) cin >> pile;
    // Each opening 1 passes the lead on. The last pile never counts.
    int ones = 0;
    while (ones < n - 1 && piles[ones] == 1) ones++;
    cout << (ones % 2 == 0 ? "first" : "second") << '\n';
  }
}
