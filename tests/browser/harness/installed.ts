// Says which browser is missing, before the tests that need it are built.
import { chromiumPath, firefoxPath } from './browsers.ts';

for (const find of [chromiumPath, firefoxPath]) {
  try {
    find();
  } catch (error) {
    console.error(String(error));
    process.exitCode = 1;
  }
}
