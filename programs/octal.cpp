// An octal game, here Kayles (.77), with piles of up to 1,000.
// Input: the number of cases, then for each, n and the n piles.
#include <iostream>
#include <set>
#include <string>
using namespace std;

const string CODE = ".77";
int grundy[1001], cases, n, pile;

int main() {
  for (int size = 1; size <= 1000; size++) {
    set<int> seen;
    for (int take = 1; take <= size && take < (int)CODE.size(); take++)
      for (int a = 0, b = size - take; a <= b; a++, b--)
        // The digit's bits 1, 2 and 4 let a move leave 0, 1 and 2 piles.
        if ((CODE[take] - '0') & (1 << ((a > 0) + (b > 0))))
          seen.insert(grundy[a] ^ grundy[b]);
    while (seen.count(grundy[size])) grundy[size]++;  // The mex.
  }
  for (cin >> cases; cases--;) {
    int sum = 0;  // The xor of the piles' Grundy values.
    for (cin >> n; n-- && cin >> pile;) sum ^= grundy[pile];
    cout << (sum != 0 ? "first" : "second") << '\n';
  }
}
