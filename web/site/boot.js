import init from './party_of_two_web.js';

init().catch((error) => {
  document.getElementById('loading').textContent = `The game could not start: ${error}`;
});
