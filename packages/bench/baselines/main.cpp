// The first argument names the rival to run.
#include <string>

#include "dice.h"
#include "games.h"
#include "judges.h"
#include "rounds.h"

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
  else if (game == "corridors") corridors();
  else if (game == "connect-four") connectFour();
  else if (game == "skirmish") skirmish();
  else if (game == "goofspiel") goofspiel();
  else if (game == "doraemon") judgeDoraemon();
  else if (game == "warcraft") judgeWarcraft();
  else return 2;
  reportUsage();
}
