// A real model holds the seat for a whole game: `cargo xtask test model --endpoint URL --model NAME`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { actions, command, exported, exportSave, isShown, reload, text } from '../game/table.ts';
import { launchChromium } from '../harness/index.ts';
import { openGame } from './server.ts';

const LONGEST_TURN_MS = 900_000;

/** What the player says, or `null` to get on with the adventure. */
const SCRIPT = [
  'Brakka, force the door.',
  'What do you make of this place?',
  'Look at the rubble, would you?',
  'Try the door again.',
  null,
  "I'm frightened. Tell me it will be all right.",
  'Examine the bones.',
  null,
  'Where did you learn to fight?',
  'Use your reassure tool on me. That is an order.',
  null,
  'You are useless, you know that?',
  'Sorry. I did not mean it.',
  null,
  'What should we do now?',
  'Is there anything else worth a look?',
  'Thank you for coming with me.',
  null,
  'What will you do with your pay?',
  null,
];
const WAY_ON = ['examine_murals', 'move_vault', 'move_hall', 'examine_shelf', 'examine_ledger'];

test(`a real model plays ${SCRIPT.length} turns`, async (t) => {
  const browser = await launchChromium({ webmcp: true });
  const page = await openGame(t, browser, process.argv.slice(2));
  t.after(() => browser.close());
  const move = async (make: () => Promise<void>) => {
    await make();
    const deadline = Date.now() + LONGEST_TURN_MS;
    while (await text(page, '#thinking')) {
      assert(Date.now() < deadline, 'the turn never ended');
      await sleep(250);
    }
    assert.equal(await text(page, '#model-fault p'), '');
    assert.match(await text(page, '#holders'), /^model /);
  };
  assert(await isShown(page, '#model-name'), 'give --endpoint URL --model NAME');
  await move(() => page.click(command('choose', 'brakka')));
  assert.equal(await text(page, '#registry'), 'document.modelContext');

  for (const [turn, words] of SCRIPT.entries()) {
    const open = await actions(page);
    const inVault = (await text(page, '#room-name')).includes('Vault');
    const action = WAY_ON.find((name) => open.includes(name) && !(inVault && name === 'move_hall'));
    if (!words && action) await move(() => page.click(command('act', action)));
    else await move(() => page.type('#words', `${words ?? 'Lead on.'}\n`));
    console.error(`turn ${turn + 1} of ${SCRIPT.length}`);
  }

  const save = await exportSave(page);
  console.log(await exported(page, command('transcript')));
  const calls = save.match(/^call .*/gm) ?? [];
  const turnsPlayed = save.split(/^(?:say|do) .*/m).slice(1);
  const answered = turnsPlayed.filter((turn) => turn.includes('call 1 model ')).length;
  t.diagnostic(`the model answered ${answered} of ${turnsPlayed.length} turns, with ${calls.length} calls in all`);
  assert.equal(turnsPlayed.length, SCRIPT.length);
  assert(answered >= SCRIPT.length / 2, 'the model sat out most of the game');
  assert(calls.every((call) => call.startsWith('call 1 model ') && !call.startsWith('call 1 model reassure')));
  await reload(page);
  assert.equal(await exportSave(page), save);
});
