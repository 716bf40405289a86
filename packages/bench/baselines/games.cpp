// The benchmark's games, tuned by hand. The first argument names one. Each matches a spec in ../src/games.ts.
#include <algorithm>
#include <cstring>
#include <string>

#include "search.h"

constexpr size_t ALL = SIZE_MAX, FIVE_MILLION = 5'000'000;

// Doraemon's Battle, with the three fields as the digits of one number.
template <uint32_t MAX_HP, uint32_t ENEMIES>
void battle() {
  constexpr uint32_t HPS = MAX_HP + 1, SPS = 101;
  const auto moves = [](uint32_t key, auto reach) {
    const int hp = key % HPS, sp = key / HPS % SPS, enemies = key / HPS / SPS;
    const auto endTurn = [&](int hp, int sp, int enemies) {
      if (enemies > 0 && hp > enemies) reach((enemies * SPS + std::min(100, sp + enemies % 3)) * HPS + hp - enemies);
      return enemies <= 0;
    };
    return endTurn(hp, sp + 1, enemies - 1) || endTurn(std::min(MAX_HP, hp + MAX_HP / 5), sp, enemies) ||
           (sp > 0 && endTurn(hp, 0, enemies - 1 - sp * 7919 % 10)) || endTurn(hp, sp, enemies);
  };
  breadthFirst(ENEMIES * SPS * HPS + MAX_HP, Bitset(uint64_t(HPS) * SPS * (ENEMIES + 1)), ALL, moves);
}

// The 15-puzzle, four bits a cell.
template <class Seen>
void tiles() {
  breadthFirst(uint64_t(0xfedcba9876543210), Seen(), FIVE_MILLION, [](uint64_t board, auto reach) {
    const int gap = __builtin_ctzll((board - 0x1111111111111111) & ~board & 0x8888888888888888) / 4;
    const auto slide = [&](int cell) {
      const uint64_t tile = board >> cell * 4 & 15;
      reach(board - (tile << cell * 4) + (tile << gap * 4));
    };
    if (gap >= 4) slide(gap - 4);
    if (gap < 12) slide(gap + 4);
    if (gap % 4 > 0) slide(gap - 1);
    if (gap % 4 < 3) slide(gap + 1);
    return false;
  });
}

// The Tower of Hanoi with four pegs and twelve discs, two bits a disc.
void hanoi() {
  breadthFirst(uint32_t(0), Bitset(1 << 24), ALL, [](uint32_t discs, auto reach) {
    int top[4];
    for (int peg = 0; peg < 4; peg++) {
      const uint32_t same = ~(discs ^ peg * 0x555555);
      top[peg] = __builtin_ctz((same & same >> 1 & 0x555555) | 1 << 24);
    }
    for (int from = 0; from < 4; from++)
      for (int to = 0; to < 4; to++) {
        if (top[from] >= top[to]) continue;
        const uint32_t next = discs ^ (from ^ to) << top[from];
        if (next == 0xffffff) return true;
        reach(next);
      }
    return false;
  });
}

// Every order of ten pancakes, four bits each.
void pancakes() {
  breadthFirst(uint64_t(0x9876543210), FlatTable(), ALL, [](uint64_t stack, auto reach) {
    uint64_t flipped = stack & 15;
    for (int count = 2; count <= 10; count++) {
      flipped = flipped << 4 | (stack >> (count - 1) * 4 & 15);
      reach(stack >> count * 4 << count * 4 | flipped);
    }
    return false;
  });
}

// Peg solitaire on the English board, one bit a cell of a 7 by 8 grid.
void pegs() {
  constexpr uint64_t HOLES = 0x1c1c7f7f7f1c1c;
  breadthFirst(HOLES - (uint64_t(1) << 27), FlatTable(), FIVE_MILLION, [](uint64_t board, auto reach) {
    for (const int step : {1, 8}) {
      const uint64_t empty = HOLES & ~board, jump = 1 | 1 << step | 1 << 2 * step;
      uint64_t lows = board >> step & ((board & empty >> 2 * step) | (empty & board >> 2 * step));
      for (; lows != 0; lows &= lows - 1) reach(board ^ jump << __builtin_ctzll(lows));
    }
    return false;
  });
}

// Six goblins, each with three bits of hp and one of shield, and the hero's mana above them.
void raid() {
  breadthFirst(uint32_t(0x3ffffff), Bitset(1 << 26), ALL, [](uint32_t key, auto reach) {
    const uint32_t mana = key >> 24;
    for (int at = 0; at < 24; at += 4) {
      const uint32_t hp = key >> at & 7, shield = key & 8 << at;
      if (hp == 0) continue;
      const uint32_t stabbed = (shield ? key - shield : key - (1 << at)) + (mana < 3 ? 1 << 24 : 0);
      const uint32_t burnt = key - (std::min(hp, 3u) << at) - (2 << 24);
      if ((stabbed & 0x777777) == 0 || (mana >= 2 && (burnt & 0x777777) == 0)) return true;
      reach(stabbed);
      if (mana >= 2) reach(burnt);
    }
    return false;
  });
}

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

int main(int, char** arguments) {
  const std::string game = arguments[1];
  if (game == "battle") battle<8000, 250>();
  else if (game == "huge-battle") battle<20000, 400>();
  else if (game == "tiles") tiles<FlatTable>();
  else if (game == "tiles-usual") tiles<StandardSet>();
  else if (game == "hanoi") hanoi();
  else if (game == "pancakes") pancakes();
  else if (game == "pegs") pegs();
  else if (game == "raid") raid();
  else if (game == "doraemon") judgeDoraemon();
  else if (game == "warcraft") judgeWarcraft();
  else return 2;
  reportUsage();
}
