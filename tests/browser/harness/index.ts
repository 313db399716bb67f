export { seriousViolations } from './accessibility.ts';
export { type AgentTool, type Outcome, OutsideAgent } from './agent.ts';
export { launchChromium, launchFirefox } from './browsers.ts';
export { openPage, until } from './page.ts';
export { FIXTURE_SITE, GAME_SITE, ROOT, type Server, serve } from './server.ts';
