import {
  createPrompt,
  ExitPromptError,
  isDownKey,
  isEnterKey,
  isUpKey,
  useKeypress,
  usePagination,
  useRef,
  useState,
} from '@inquirer/core';
import { print } from '../../terminal/output';
import { colors } from '../../terminal/text';
import { menuOf } from './menu';
import type { PlayedByHand } from './session';

type MenuChoice = number | 'undo' | 'hint' | 'quit';

const KEYS: Readonly<Record<string, MenuChoice>> = { u: 'undo', h: 'hint', q: 'quit' };
const PAGE_SIZE = 12;

const choose = createPrompt<MenuChoice, { heading: string; menu: readonly string[] }>(({ heading, menu }, done) => {
  const [active, setActive] = useState(0);
  const typed = useRef('');

  useKeypress((key, input) => {
    input.clearLine(0);
    const digits = /^\d$/.test(key.name) ? typed.current + key.name : '';
    typed.current = '';
    if (!key.ctrl && Object.hasOwn(KEYS, key.name)) done(KEYS[key.name]);
    else if (isEnterKey(key)) done(menu.length > 0 ? active : 'quit');
    else if (isUpKey(key)) setActive(Math.max(0, active - 1));
    else if (isDownKey(key)) setActive(Math.min(menu.length - 1, active + 1));
    else if (Number(digits) >= 1 && Number(digits) <= menu.length) {
      // A number plays its move at once, unless it may be the start of a longer one.
      if (Number(digits) * 10 > menu.length) return done(Number(digits) - 1);
      typed.current = digits;
      setActive(Number(digits) - 1);
    }
  });

  const page = usePagination({
    items: menu.length > 0 ? menu : [''],
    active: Math.max(0, active),
    pageSize: PAGE_SIZE,
    loop: false,
    renderItem: ({ item, isActive }) => (isActive && item ? colors.cyan('>') + item.slice(1) : item),
  });
  const keys = menu.length > 0 ? '↑↓ enter, or a number: move   h hint   u undo   q quit' : 'u undo   q quit';
  return `\n${heading}\n${page}\n${colors.dim(keys)} `;
});

/** Plays in a terminal, a key at a time. The menu is redrawn in place, so what stays on screen is the game's record. */
export async function playByKeys(session: PlayedByHand): Promise<void> {
  for (let hints: string[] | undefined; ; ) {
    const { heading, moves } = session;
    const choice = await choose({ heading, menu: menuOf(moves, hints) }, { clearPromptOnDone: true }).catch(quitOnExit);
    if (choice === 'quit') return print(`\n${heading}`);
    if (choice === 'hint') {
      hints = hints ? undefined : session.hints();
      for (const line of session.hintNote()) print(line);
    } else {
      hints = undefined;
      print((choice === 'undo' ? session.undo() : session.move(moves[choice])).join('\n'));
    }
  }
}

function quitOnExit(error: unknown): MenuChoice {
  if (error instanceof ExitPromptError) return 'quit';
  throw error;
}
