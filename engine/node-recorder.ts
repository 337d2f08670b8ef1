import { releasedCases } from '../files/released-cases.js';
import type { Run } from '../results/schema.js';
import { recipeOf } from './configurations.js';
import { Recorder } from './recorder.js';

/** A recorder that also knows what a page cannot: the package's files and the environment. */
export class NodeRecorder extends Recorder {
  protected override casesOfRelease(version: string): ReadonlySet<string> | undefined {
    return releasedCases(version, this.configuration.profile);
  }

  protected override recipe(): Pick<Run, 'flags' | 'environment'> {
    return recipeOf(this.configuration);
  }
}
