// examples/goofspiel.ts at its largest size, tuned by hand: bit sets, a flat table, and one value for each pair of hands
// and pile, before the prize is turned up.
#pragma once
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <vector>

struct Goofspiel {
  static constexpr int CARDS = 7, ALL = (1 << CARDS) - 1;
  using Table = double[CARDS + 1][CARDS + 1];
  std::vector<double> known = std::vector<double>(1 << 3 * CARDS, NAN);

  /** The simplex method, on gains that are all above 0. */
  static double matrixValue(Table t, int n) {
    for (int at = 0; at < n; at++) t[at][n] = 1, t[n][at] = -1;
    t[n][n] = 0;
    for (;;) {
      const int column = std::min_element(t[n], t[n] + n) - t[n];
      if (t[n][column] > -1e-14) return 1 / t[n][n];
      int row = -1;
      for (int other = 0; other < n; other++)
        if (t[other][column] > 1e-11 && (row < 0 || t[other][n] * t[row][column] < t[row][n] * t[other][column])) row = other;
      const double scale = 1 / t[row][column];
      t[row][column] = 1;
      for (int at = 0; at <= n; at++) t[row][at] *= scale;
      for (int other = 0; other <= n; other++) {
        if (other == row) continue;
        const double factor = t[other][column];
        t[other][column] = 0;
        for (int at = 0; at <= n; at++) t[other][at] -= factor * t[row][at];
      }
    }
  }

  double bid(int mine, int theirs, int pile, int prize) {
    constexpr double SHIFT = CARDS * CARDS;
    Table gains;
    int row = 0;
    for (int a = mine; a; a &= a - 1, row++)
      for (int b = theirs, column = 0; b; b &= b - 1, column++) {
        const int x = a & -a, y = b & -b;
        gains[row][column] = SHIFT + ((x > y) - (x < y)) * prize + turnUp(mine ^ x, theirs ^ y, pile);
      }
    return matrixValue(gains, row) - SHIFT;
  }

  double turnUp(int mine, int theirs, int pile) {
    if (pile == 0) return 0;
    double& value = known[(mine << CARDS | theirs) << CARDS | pile];
    if (!std::isnan(value)) return value;
    double sum = 0;
    for (int left = pile; left; left &= left - 1) sum += bid(mine, theirs, pile ^ (left & -left), 1 + __builtin_ctz(left));
    return value = sum / __builtin_popcount(pile);
  }
};

void goofspiel() {
  const double value = Goofspiel().bid(Goofspiel::ALL, Goofspiel::ALL, Goofspiel::ALL - 1, 1);
  printf("%.7g\n", std::fabs(value) < 1e-9 ? 0 : value);
}
