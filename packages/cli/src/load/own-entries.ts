// Users' files always get the command's own copy of Turnwise: with two copies of core, one would not know the other's
// errors and limits. The build puts every entry in one folder.

const FILES = {
  turnwise: 'index',
  'turnwise/engine': 'engine',
  'turnwise/player': 'player',
  'turnwise/node': 'node',
  'turnwise/testing': 'testing',
  'turnwise/doraemon': 'doraemon',
  'turnwise/warcraft': 'warcraft',
  '@turnwise/core': 'index',
  '@turnwise/core/engine': 'engine',
  '@turnwise/players': 'index',
  '@turnwise/players/player': 'player',
  '@turnwise/workbench': 'index',
  '@turnwise/testing': 'testing',
  '@turnwise/doraemon': 'doraemon',
  '@turnwise/warcraft': 'warcraft',
};

/** The address of the command's copy of each entry, by the name that imports it. */
export const ownEntries: ReadonlyMap<string, string> = new Map(
  Object.entries(FILES).map(([name, file]) => [name, new URL(`./${file}.js`, import.meta.url).href]),
);
