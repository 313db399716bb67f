import assert from 'node:assert/strict';
import { after, type TestContext, test } from 'node:test';
import { choose, command, exportSave, isShown, reload, say, settled, sheet, text, texts } from '../game/table.ts';
import { launchChromium, seriousViolations, until } from '../harness/index.ts';
import { answer, call, fail, fakeModel, openGame, type Reply } from './server.ts';

const KEY = 'sk-test-0123456789';
const NAME = 'fake "<b>&';

const browser = await launchChromium({ webmcp: true });
after(() => browser.close());

async function start(t: TestContext) {
  const model = await fakeModel(t);
  const page = await openGame(t, browser, ['--endpoint', model.endpoint, '--model', NAME], KEY);
  return { page, ...model };
}

test("the model is offered the registry's tools, and only its admitted calls count", async (t) => {
  const { page, replies, requests } = await start(t);
  await choose(page, 'brakka');
  assert.equal(await text(page, '#holders'), `model ${NAME}`);
  assert.deepEqual(
    requests[0]?.tools.map((tool) => tool.function.name).sort(),
    (await sheet(page)).map((tool) => tool.name),
  );

  replies.push(answer({ content: 'There, there.' }), call('reassure', { text: 'There, there.' }));
  replies.push(call('examine_rubble'), call('mock', { text: '<i>Ha.</i>' }));
  await say(page, 'Comfort me.');
  assert.deepEqual(await texts(page, '#log .speech'), ['<i>Ha.</i>']);
  assert.doesNotMatch(await page.content(), /There, there/);
  assert.match(requests[3]?.messages.at(-1)?.content ?? '', /^REFUSED: `reassure` is not available/);
  assert(requests[4]?.tools.every((tool) => tool.function.name !== 'examine_rubble'));

  replies.push(call('state_flatly', { text: 'I am a program.', out_of_fiction: true }));
  await say(page, 'Are you real?');
  assert.match(await text(page, '#log .note'), /Out of the fiction.*I am a program\./);
  assert.equal((await texts(page, '#log .speech')).length, 1);

  replies.push(...Array(3).fill(answer({ content: 'Once upon a time' })));
  await say(page, 'Well?');
  assert.match(await text(page, '#notice p'), /lost a turn: the model made no tool call/);
});

test('after a fault the player can try again or seat the built-in companion', async (t) => {
  const { page, replies } = await start(t);
  const received: Promise<string>[] = [];
  page.on('response', (response) => response.url().includes('/model/') && received.push(response.text()));
  await choose(page, 'brakka');
  replies.push(...Array(3).fill(fail(500, `bad key ${KEY}`)), call('dismiss', { text: 'Save it.' }));
  await say(page, 'Hello.');
  assert.match(await text(page, '#model-fault p'), /status 500/);
  assert.deepEqual(await seriousViolations(page), []);
  await page.click(command('model-retry'));
  await settled(page);
  assert.deepEqual(await texts(page, '#log .speech'), ['Save it.']);
  assert(!(await isShown(page, '#model-fault')));

  replies.push(...Array(3).fill(fail(429, 'slow down')));
  await say(page, 'Who are you?');
  await page.click(command('model-leave'));
  await settled(page);
  assert.equal(await text(page, '#holders'), 'built-in');
  assert.match(await exportSave(page), /"Who are you\?"\ncall 1 built-in /);
  assert(!(await Promise.all(received)).join().includes(KEY));
});

test('an interruption drops the request, all the way to the model', async (t) => {
  const { page, replies, requests } = await start(t);
  await choose(page, 'brakka');
  let dropped = 0;
  const hang: Reply = (response) => response.on('close', () => dropped++);
  for (const [count, control] of [command('model-stop'), '#step-out'].entries()) {
    replies.push(hang);
    await page.click('#pass');
    await until(() => requests.length === count + 2);
    await page.click(control);
    await until(() => dropped === count + 1);
  }
  assert.match(await exportSave(page), /begin\npass\npass\nstep out\n$/);
});

test('closed speech shows only written lines, passes on a referral, and outlasts a reload', async (t) => {
  const { page, replies } = await start(t);
  await page.click('#begin-closed');
  await choose(page, 'brakka');
  let written = '';
  replies.push(call('dismiss', { text: 'Smuggled. Ring a helpline.' }), (response, request) => {
    const dismiss = request.tools.find((tool) => tool.function.name === 'dismiss');
    written = dismiss?.function.parameters.properties?.text?.enum?.[0] ?? '';
    call('dismiss', { text: written })(response, request);
  });
  await say(page, 'I am scared.');
  await reload(page);
  assert.deepEqual(await texts(page, '#log .speech'), [written]);
  assert.doesNotMatch(await page.content(), /Smuggled/);
  assert.match(await text(page, '#log .note'), /findahelpline\.com/);

  await page.click(command('open', 'menu'));
  await page.click('#closed-speech:checked');
  await page.click(`#menu ${command('close')}`);
  replies.push(call('mock', { text: 'My own words.' }));
  await say(page, 'Well?');
  assert.deepEqual(await texts(page, '#log .speech'), [written, 'My own words.']);
});

test('with two companions, the model can hold the second seat alone', async (t) => {
  const { page, replies, requests } = await start(t);
  await page.click(`.candidate:has(${command('choose', 'wen')}) input`);
  await choose(page, 'brakka');
  assert.equal(requests.length, 2);
  assert.equal(await text(page, '#holders'), `model ${NAME}`);
  await page.click(command('open', 'menu'));
  await page.click('#model-seats input');
  await page.click(`#menu ${command('close')}`);
  assert.equal(await text(page, '#holders'), `built-in, model ${NAME}`);
  replies.push(call('mock', { text: 'Not hers.' }), call('reassure', { text: 'Breathe.' }));
  await say(page, 'I am scared.');
  assert.match(await exportSave(page), /call 1 built-in .*\ncall 2 model reassure "Breathe\."\n$/);
});

test('a sentence becomes a sheet that the rules accept', async (t) => {
  const { page, replies, requests } = await start(t);
  const scores = { name: 'Old Pell', str: 12, dex: 10, wis: 14, cha: 9, warmth: 20, nerve: 60, skills: ['force'] };
  const draft = (act: string) => call('create_companion', { ...scores, acts: [{ act, is: 'Row on.', not: 'kind.' }] });
  await page.click('#create');
  await page.click('#creator .primary');
  const refusal = await text(page, '#creator-problem');
  replies.push(fail(400, 'no'));
  await page.type('#description', 'someone\n');
  await until(async () => assert.match(await text(page, '#creator-problem'), /^No draft/));
  await page.click('#creator .primary');
  assert.equal(await text(page, '#creator-problem'), refusal);

  replies.push(draft('reassure'), draft('dismiss'));
  await page.type('#description', ' sour, with a ferry\n');
  await page.waitForSelector('#creator [value=dismiss]:checked');
  assert.match(requests.at(-1)?.messages.at(-1)?.content ?? '', /needs warmth above 60/);
  await page.click('#creator .primary');
  await settled(page);
  await until(async () => (await sheet(page)).some((tool) => tool.description === 'Row on. Not kind.'));
  assert.match(await exportSave(page), /created 12 10 14 9 20 60 "Old Pell"/);
});
