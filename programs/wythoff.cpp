// Wythoff's game: take any number from one of two piles, or the same from both.
// Input: the number of cases, then the two piles for each.
#include <iostream>
#include <utility>
using namespace std;

// Whether x > d * phi. A double has too few digits, so use phi^2 = phi + 1.
bool above(__int128 x, __int128 d) { return x * x > x * d + d * d; }

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    long long a, b;
    cin >> a >> b;
    if (a > b) swap(a, b);
    // Lost just when a is (b - a) * phi, rounded down.
    bool lost = !above(a, b - a) && above(a + 1, b - a);
    cout << (lost ? "second" : "first") << '\n';
  }
}
