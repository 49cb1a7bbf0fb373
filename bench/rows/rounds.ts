import { setTimeout as sleep } from 'node:timers/promises';
import { mapLimit } from 'async';
import { sum } from '@/lib/progress/lists';
import type { Bench, Row } from '../bench';
import { CLASS_SIZE, launchedClass } from '../classes';
import { MoodleUser } from '../peers/moodle';
import { Pupil } from '../pupil';
import { gradesDelivered, type Stage } from '../stage';
import { perSecond } from '../timing';

const LANES = 64;
const WARM_UP_SECONDS = 15;
const SLOW_LMS_MS = 2000;

export async function warmRate<Player>(
  seconds: number,
  players: Player[],
  play: (player: Player) => Promise<void>,
): Promise<number> {
  await perSecond({ lanes: LANES, seconds: WARM_UP_SECONDS }, players, play);
  return perSecond({ lanes: LANES, seconds }, players, play);
}

interface Rates {
  queued: number;
  posted: number;
  /** A grade that is still waiting when its pupil's next round ends is replaced, and never posted. */
  postedPercent: number;
  requests: number;
}

async function ours(stage: Stage, seconds: number): Promise<Rates> {
  const { launches } = await launchedClass(stage, 5 * CLASS_SIZE);
  const pupils = launches.map((launched) => new Pupil(launched));
  let played = 0;
  const play = async (pupil: Pupil): Promise<void> => {
    await pupil.playRound();
    played++;
  };
  let scores = 0;
  stage.lms.interference.fault = ({ service }) => void (scores += Number(service === 'score'));
  const posted = await warmRate(seconds, pupils, play);
  const postedPercent = (100 * scores) / played;
  // A slow LMS leaves nearly every grade in the queue, so that posting them takes no CPU.
  stage.lms.interference.fault = () => sleep(SLOW_LMS_MS, undefined);
  const queued = await perSecond({ lanes: LANES, seconds }, pupils, play);
  delete stage.lms.interference.fault;
  for (const pupil of pupils) pupil.leave();
  await gradesDelivered(stage);
  return {
    queued,
    posted,
    postedPercent,
    requests: sum(pupils, ({ requests }) => requests) / played,
  };
}

async function moodle(bench: Bench, quizUrl: string): Promise<number> {
  const { moodlePupils, seconds } = bench.options;
  const usernames = Array.from({ length: LANES }, (_, index) => `${moodlePupils}${index + 1}`);
  const attempts = await mapLimit(usernames, 2, async (username: string) =>
    (await MoodleUser.signIn(quizUrl, username)).openQuiz(quizUrl),
  );
  return warmRate(seconds, attempts, (attempt) => attempt());
}

export const rounds: Row = async (bench) => {
  const { moodleQuiz, seconds } = bench.options;
  const { queued, posted, postedPercent, requests } = await bench.onFreshStage((stage) =>
    ours(stage, seconds),
  );
  const versus = moodleQuiz
    ? { name: 'Moodle', value: await moodle(bench, moodleQuiz) }
    : undefined;
  const [unit, target] = ['a second', { atLeast: 10, ofRatio: true }];
  return [
    { name: 'Finished nine-question rounds, grade queued', value: queued, unit, versus, target },
    {
      name: 'The same, with grades posted to an LMS on the same cores',
      value: posted,
      unit,
      versus,
    },
    {
      name: 'Of those rounds, the ones whose own grade was posted',
      value: postedPercent,
      unit: '%',
    },
    { name: 'Requests in a round', value: requests, unit: 'requests' },
  ];
};
