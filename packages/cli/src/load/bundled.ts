/** The games that come with the command. */
export const bundledGames: Readonly<Record<string, () => Promise<{ default: unknown }>>> = {
  doraemon: () => import('@turnwise/doraemon'),
  warcraft: () => import('@turnwise/warcraft'),
};
