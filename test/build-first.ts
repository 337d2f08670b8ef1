// Tests import the source. The processes that they start, such as workers and the CLI, run what this builds.
import { execFileSync } from 'node:child_process';

export function mochaGlobalSetup() {
  execFileSync(process.execPath, [`${import.meta.dirname}/../scripts/build.js`], { stdio: 'inherit' });
}
