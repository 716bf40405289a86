// ../src/games/skirmish.ts at its largest size, as a C++ programmer first writes it: recursion and a hash map.
#pragma once
#include <algorithm>
#include <cstdio>
#include <unordered_map>

struct Skirmish {
  static constexpr int LIFE = 300, OGRE = 435;
  std::unordered_map<uint32_t, double> known;

  double afterHitBack(int hp, int ogre, int wound, int potions) {
    if (ogre <= 0) return 1;
    double sum = 0;
    for (int blow = 1; blow <= 4 && blow < hp; blow++) sum += chance(hp - blow, ogre, wound, potions);
    return sum / 4;
  }

  double chance(int hp, int ogre, int wound, int potions) {
    const uint32_t key = ((hp * 512 + ogre) * 4 + wound) * 4 + potions;
    if (const auto found = known.find(key); found != known.end()) return found->second;
    double best = afterHitBack(hp, ogre, 0, potions) / 4;
    for (int harm = 3; harm <= 6; harm++) best += afterHitBack(hp, ogre - harm - 4 * wound, 0, potions) * 3 / 16;
    if (wound < 2) best = std::max(best, afterHitBack(hp, ogre, wound + 1, potions));
    if (potions > 0) best = std::max(best, afterHitBack(std::min(LIFE, hp + 8), ogre, wound, potions - 1));
    return known[key] = best;
  }
};

void skirmish() { printf("%.7g\n", Skirmish().chance(Skirmish::LIFE, Skirmish::OGRE, 0, 2)); }
