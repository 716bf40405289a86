#pragma once
#include <algorithm>
#include <cstdio>
#include <vector>

// The judges' two problems as contestants solve them, with one fixed table for every case.
void judgeDoraemon() {
  static unsigned char seen[41][101][251];
  struct State { int hp, sp, enemies, turns; };
  std::vector<State> queue;
  for (int maxHp, maxSp, enemies, kills[101]; scanf("%d %d %d", &maxHp, &maxSp, &enemies) == 3;) {
    for (int sp = 1; sp <= maxSp; sp++) scanf("%d", &kills[sp]);
    queue.assign(1, {maxHp, 0, enemies, 0});
    int answer = 0;
    for (size_t node = 0; node < queue.size() && answer == 0; node++) {
      const State s = queue[node];
      const auto endTurn = [&](int hp, int sp, int left) {
        if (left <= 0) answer = s.turns + 1;
        if (left <= 0 || hp <= left) return;
        const State next{hp - left, std::min(maxSp, sp + left % 3), left, s.turns + 1};
        if (!seen[left][next.sp][next.hp]) seen[left][next.sp][next.hp] = 1, queue.push_back(next);
      };
      endTurn(s.hp, s.sp + 1, s.enemies - 1);
      endTurn(std::min(maxHp, s.hp + maxHp / 5), s.sp, s.enemies);
      if (s.sp > 0) endTurn(s.hp, 0, s.enemies - kills[s.sp]);
      endTurn(s.hp, s.sp, s.enemies);
    }
    for (const State& s : queue) seen[s.enemies][s.sp][s.hp] = 0;
    answer ? printf("%d\n", answer) : puts("HELP!");
  }
}

void judgeWarcraft() {
  for (int count, regen, bossDamage, mana[101] = {0}, damage[101] = {1};
       scanf("%d %d %d", &count, &regen, &bossDamage) == 3 && count + regen + bossDamage > 0;) {
    for (int skill = 1; skill <= count; skill++) scanf("%d %d", &mana[skill], &damage[skill]);
    int mostMana[101], answer = 0;  // By the boss's life.
    std::fill(mostMana, mostMana + 100, -1);
    mostMana[100] = 100;
    for (int turn = 1; (turn - 1) * bossDamage < 100 && answer == 0; turn++)
      for (int boss = 1; boss <= 100 && answer == 0; boss++)
        for (int skill = 0; skill <= count && mostMana[boss] >= 0; skill++) {
          const int left = mostMana[boss] - mana[skill], rest = boss - damage[skill];
          if (left < 0) continue;
          if (rest <= 0) answer = turn;
          else mostMana[rest] = std::max(mostMana[rest], std::min(100, left + regen));
        }
    answer ? printf("%d\n", answer) : puts("My god");
  }
}
