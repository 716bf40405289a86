// Breadth-first search as a careful C++ programmer writes it: packed keys, a flat queue with parent links, and a
// bitset or an open-addressing table.
#pragma once
#include <sys/resource.h>

#include <cstdint>
#include <cstdio>
#include <unordered_set>
#include <vector>

struct Bitset {
  std::vector<uint64_t> words;
  explicit Bitset(uint64_t keys) : words(keys / 64 + 1) {}
  bool add(uint64_t key) {
    uint64_t& word = words[key / 64];
    const uint64_t bit = uint64_t(1) << key % 64;
    if (word & bit) return false;
    word |= bit;
    return true;
  }
};

// Key 0 marks an empty slot, so no game may use it.
struct FlatTable {
  int shift = 52;
  size_t size = 0;
  std::vector<uint64_t> slots = std::vector<uint64_t>(4096);
  uint64_t& slotOf(uint64_t key) {
    size_t slot = (key ^ key >> 29) * 0xbf58476d1ce4e5b9 >> shift;
    while (slots[slot] != 0 && slots[slot] != key) slot = (slot + 1) & (slots.size() - 1);
    return slots[slot];
  }
  bool add(uint64_t key) {
    uint64_t& slot = slotOf(key);
    if (slot != 0) return false;
    slot = key;
    if (++size * 2 > slots.size()) {
      std::vector<uint64_t> old(slots.size() * 2);
      old.swap(slots);
      shift--;
      for (uint64_t kept : old)
        if (kept != 0) slotOf(kept) = kept;
    }
    return true;
  }
};

struct StandardSet {
  std::unordered_set<uint64_t> keys;
  bool add(uint64_t key) { return keys.insert(key).second; }
};

// `moves(key, reach)` calls `reach` with each next key, and returns whether some move wins. Prints the number of moves
// to a win, or else the number of states, up to `maxStates`.
template <class Key, class Seen, class Moves>
void breadthFirst(Key start, Seen seen, size_t maxStates, Moves moves) {
  std::vector<Key> keys{start};
  std::vector<uint32_t> parents{0};
  seen.add(start);
  size_t layerEnd = 0;
  int depth = 0;
  for (size_t node = 0; node < keys.size() && keys.size() < maxStates; node++) {
    if (node == layerEnd) depth++, layerEnd = keys.size();
    const bool won = moves(Key(keys[node]), [&](Key next) {
      if (seen.add(next)) keys.push_back(next), parents.push_back(node);
    });
    if (won) return (void)printf("%d\n", depth);
  }
  printf("%zu\n", keys.size() < maxStates ? keys.size() : maxStates);
}

inline void reportUsage() {
  rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  const auto seconds = [](timeval time) { return time.tv_sec + time.tv_usec / 1e6; };
  dprintf(3, "%f %ld", seconds(usage.ru_utime) + seconds(usage.ru_stime), usage.ru_maxrss);
}
