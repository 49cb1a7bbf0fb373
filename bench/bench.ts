import { resolve } from 'node:path';
import { knownMigrations } from '@/lib/store/database/migrate';
import { type Class, playedClass } from './classes';
import type { Figure } from './figure';
import { fillDatabase, lengthenHistory } from './history';
import { closeStage, openStage, type Stage } from './stage';

export interface Options {
  seconds: number;
  soakSeconds: number;
  answers: number;
  moodleQuiz?: string;
  moodleReport?: string;
  moodlePupils: string;
  moodleTeacher: string;
  h5p?: string;
}

export type Row = (bench: Bench) => Promise<Figure[]>;

/** What the rows share. Each part is set up when a row first asks for it. */
export class Bench {
  private readonly stages: Stage[] = [];
  private played?: Promise<Class>;
  private long?: Promise<Class & { answers: number }>;

  constructor(readonly options: Options) {}

  private async open(dataDir?: string): Promise<Stage> {
    const stage = await openStage(dataDir);
    this.stages.push(stage);
    return stage;
  }

  /** Runs `work` on a new instance with an empty database. */
  async onFreshStage<Result>(work: (stage: Stage) => Promise<Result>): Promise<Result> {
    const stage = await openStage();
    return work(stage).finally(() => closeStage(stage));
  }

  /** 100 pupils and 1,000 rounds, alone in their database. */
  smallClass(): Promise<Class> {
    return (this.played ??= this.open().then(playedClass));
  }

  /** 100 pupils and 10,000 rounds, in a large database that later runs use again. */
  longClass(): Promise<Class & { answers: number }> {
    return (this.long ??= (async () => {
      const { answers } = this.options;
      const dataDir = resolve(`data/bench-${answers}-${knownMigrations().at(-1)}`);
      const played = await playedClass(await this.open(dataDir));
      await lengthenHistory(played, 10);
      return { ...played, answers: await fillDatabase(played, answers) };
    })());
  }

  async close(): Promise<void> {
    await Promise.all(this.stages.map(closeStage));
  }
}
