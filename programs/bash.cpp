// Bash: take 1 to m stones from a pile of n. Whoever takes the last wins.
// Input: the number of cases, then n and m for each.
#include <iostream>
using namespace std;

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    long long n, m;
    cin >> n >> m;
    // The second player can make every round take m + 1.
    cout << (n % (m + 1) != 0 ? "first" : "second") << '\n';
  }
}
