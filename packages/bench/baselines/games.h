// The benchmark's games at their largest size, tuned by hand. Each matches a spec in ../src/games or in the examples.
#pragma once
#include <algorithm>
#include <array>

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

// Two corridors of 500 cells, one bit a cell, with the keys in one array and a table of their positions.
void corridors() {
  constexpr int CELLS = 500, WORDS = 8;
  using Key = std::array<uint64_t, 2 * WORDS>;
  struct WideTable {
    std::vector<Key> keys;
    std::vector<uint32_t> slots = std::vector<uint32_t>(1 << 19);
    bool add(const Key& key) {
      uint64_t hash = 0;
      for (uint64_t word : key) hash = (hash ^ hash >> 29 ^ word) * 0xbf58476d1ce4e5b9;
      size_t slot = hash >> 45;
      for (; slots[slot] != 0; slot = (slot + 1) & (slots.size() - 1))
        if (keys[slots[slot] - 1] == key) return false;
      keys.push_back(key);
      slots[slot] = keys.size();
      return true;
    }
  };
  Key start{};
  start[0] = start[WORDS] = 1;
  breadthFirst(start, WideTable(), ALL, [](const Key& key, auto reach) {
    int at[2];
    for (int side = 0; side < 2; side++) {
      int word = 0;
      while (key[side * WORDS + word] == 0) word++;
      at[side] = word * 64 + __builtin_ctzll(key[side * WORDS + word]);
    }
    for (int side = 0; side < 2; side++) {
      if (at[side] == CELLS - 1) continue;
      Key next = key;
      for (int cell : {at[side], at[side] + 1}) next[side * WORDS + cell / 64] ^= uint64_t(1) << cell % 64;
      reach(next);
    }
    return at[0] + at[1] == 2 * CELLS - 3;
  });
}

// Every position of connect four on five columns of four, as two bitboards with a spare bit above each column.
void connectFour() {
  const auto hasFour = [](uint32_t pieces) {
    for (const int step : {1, 4, 5, 6}) {
      const uint32_t pairs = pieces & pieces >> step;
      if (pairs & pairs >> 2 * step) return true;
    }
    return false;
  };
  breadthFirst(uint64_t(1) << 63, FlatTable(), ALL, [&](uint64_t key, auto reach) {
    const uint32_t last = key & 0x1ffffff, all = key >> 25 & 0x1ffffff;
    if (hasFour(last)) return false;
    for (int column = 0; column < 5; column++) {
      if (all & 8 << 5 * column) continue;
      const uint32_t next = all | (all + (1 << 5 * column));
      reach(uint64_t(next) << 25 | (next ^ last));
    }
    return false;
  });
}
