const module = new URLSearchParams(location.search).has('all') ? './party_of_two_all.js' : './party_of_two_web.js';

try {
  await (await import(module)).default();
} catch (error) {
  document.getElementById('loading').textContent = `The game could not start: ${error}`;
}
