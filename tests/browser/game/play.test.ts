// The game as a player with no WebMCP meets it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchChromium, until } from '../harness/index.ts';
import {
  choose,
  command,
  exported,
  host,
  isShown,
  playToEnding,
  reload,
  say,
  settled,
  sheet,
  text,
  texts,
  tick,
} from './table.ts';

const visit = await host(launchChromium({ webmcp: false }));

for (const companion of ['brakka', 'wen', 'ilke']) {
  test(`the game plays to its ending with ${companion} on the stand-in`, async (t) => {
    const page = await visit(t);
    assert.equal(await text(page, '#registry'), 'local stand-in');
    await choose(page, companion);
    await playToEnding(page);
    assert.match(await text(page, '#log h3'), /The End/);
    const credits = await texts(page, '#log > :has(.speech) .margin');
    assert(credits.length > 2);
    for (const credit of credits) assert.match(credit, / [a-z_]+ built-in$/);
    assert.match(await text(page, '.roll'), /d20 \d+.* vs DC \d+ (PASS|FAIL)/);
    assert.match(await exported(page, `#ending ${command('transcript')}`), /== The End/);
    assert.deepEqual(await texts(page, '#full-map g:not(.unvisited) text'), ['Landing', 'Long Hall', 'Vault']);
  });
}

test('the sheet counts its tools, reveals their descriptions and says why an act is absent', async (t) => {
  const page = await visit(t);
  await choose(page, 'brakka');
  await until(async () => assert.equal(await text(page, '.count'), `${(await sheet(page)).length} of 12`));
  assert((await texts(page, '.absent li')).includes('reassure needs warmth above 60, has 15'));
  assert(!(await isShown(page, '[data-tool=mock] .description')));
  await page.click('[data-tool=mock] summary');
  assert(await isShown(page, '[data-tool=mock] .description'));
});

test('stepping out stops a companion in mid-turn, outlasts Escape and a reload, and can be undone', async (t) => {
  const page = await visit(t, { query: 'seed=1&pace=300' });
  await page.$eval(command('choose', 'wen'), (button) => {
    (button as HTMLElement).click();
    document.getElementById('step-out')?.click();
  });
  await new Promise((resolve) => setTimeout(resolve, 700));
  assert.deepEqual(await texts(page, '.caller:not(:empty)'), []);
  await page.keyboard.press('Escape');
  await until(() => isShown(page, '#pause'));
  await reload(page);
  assert(await isShown(page, '#pause'));
  await page.click(command('step-in'));
  await say(page, 'Hello.');
  assert.notDeepEqual(await texts(page, '.speech'), []);
});

test('the form explains a refusal, trims nothing, and seats a legal companion', async (t) => {
  const page = await visit(t);
  await page.click('#create');
  await page.type('[name=name]', 'Oswin');
  for (const value of ['lore', 'state_flatly', 'reassure']) await tick(page, value);
  await page.click('#creator .primary');
  assert.match(await text(page, '#creator-problem'), /reassure.* needs warmth above 60, has 50/);

  await page.locator('[name=warmth]').fill('70');
  assert.equal(await text(page, '#creator-problem'), '');
  // Six acts with lore and lockpicking would be thirteen tools in the hall.
  const more = ['lockpicking', 'insist', 'dismiss', 'change_subject', 'refuse_flatly'];
  for (const value of more) await tick(page, value);
  await page.click('#creator .primary');
  assert.match(await text(page, '#creator-problem'), /at most five acts/);
  assert.equal((await texts(page, '#creator :is([name=acts], [name=skills]):checked')).length, 8);

  await tick(page, 'insist');
  await page.click('#creator .primary');
  await settled(page);
  assert.equal(await text(page, '.sheet h2'), 'Oswin');
  await playToEnding(page);
});

interface Heard {
  spoken: { text: string; pitch: number; rate: number }[];
}

test('speaking mode is silent until asked for, and then gives each act its own delivery', async (t) => {
  const prepare = () => {
    const spoken: Heard['spoken'] = [];
    Object.assign(window, { spoken });
    speechSynthesis.speak = ({ text, pitch, rate }) => spoken.push({ text, pitch, rate });
  };
  const page = await visit(t, { prepare });
  const heard = () => page.evaluate(() => (window as unknown as Heard).spoken);
  await choose(page, 'brakka');
  const before = (await texts(page, '.speech')).length;
  assert(before > 0);
  assert.deepEqual(await heard(), []);

  await page.click('#voice');
  for (const words of ['I am scared.', 'You are an idiot.', 'Tell me it will be fine.', 'Who are you?']) {
    await say(page, words);
  }
  const spoken = await heard();
  const acts = (await texts(page, '#log > :has(.speech) .act')).slice(before);
  assert.deepEqual(
    spoken.map((line) => line.text),
    (await texts(page, '.speech')).slice(before),
  );
  assert(new Set(acts).size > 1);
  assert.equal(new Set(spoken.map(({ pitch, rate }) => `${pitch} ${rate}`)).size, new Set(acts).size);
});

test('dictation fills the talk box and sends nothing', async (t) => {
  const prepare = () => {
    class Recognition extends EventTarget {
      start() {
        setTimeout(() => {
          this.dispatchEvent(Object.assign(new Event('result'), { results: [[{ transcript: 'open the door' }]] }));
          this.dispatchEvent(new Event('end'));
        });
      }
    }
    Object.assign(window, { SpeechRecognition: Recognition });
  };
  const page = await visit(t, { prepare });
  await choose(page, 'ilke');
  await page.click('#dictate');
  await until(async () => assert.equal(await page.$eval('input#words', (box) => box.value), 'open the door'));
  assert.deepEqual(await texts(page, '.said'), []);
});
