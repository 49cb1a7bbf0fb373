import type { Bench, Row } from '../bench';
import { CLASS_SIZE, launchedClass } from '../classes';
import { Pupil } from '../pupil';
import { gradesDelivered, type Stage } from '../stage';
import { inLanes, perSecond } from '../timing';

const LANES = 16;
const WARM_UP_SECONDS = 5;

async function warmRate<Player>(
  seconds: number,
  players: Player[],
  play: (player: Player) => Promise<void>,
): Promise<number> {
  await perSecond({ lanes: LANES, seconds: WARM_UP_SECONDS }, players, play);
  return perSecond({ lanes: LANES, seconds }, players, play);
}

async function ours(stage: Stage, seconds: number): Promise<{ rate: number; requests: number }> {
  const { launches } = await launchedClass(stage, 5 * CLASS_SIZE);
  const pupils = launches.map((launched) => new Pupil(launched));
  let played = 0;
  const rate = await warmRate(seconds, pupils, async (pupil) => {
    await pupil.playRound();
    played++;
  });
  await Promise.all(pupils.map((pupil) => pupil.leave()));
  await gradesDelivered(stage);
  return { rate, requests: pupils.reduce((sum, { requests }) => sum + requests, 0) / played };
}

async function moodle(bench: Bench, quizUrl: string): Promise<number> {
  const { moodlePupils, seconds } = bench.options;
  const usernames = Array.from({ length: LANES }, (_, index) => `${moodlePupils}${index + 1}`);
  const attempts = await inLanes(2, usernames, async (username) =>
    (await bench.signInToMoodle(quizUrl, username)).openQuiz(quizUrl),
  );
  return warmRate(seconds, attempts, (attempt) => attempt());
}

export const rounds: Row = async (bench) => {
  const { moodleQuiz, seconds } = bench.options;
  const { rate, requests } = await bench.onFreshStage((stage) => ours(stage, seconds));
  return [
    {
      name: 'Finished nine-question rounds',
      value: rate,
      unit: 'a second',
      versus: moodleQuiz ? { name: 'Moodle', value: await moodle(bench, moodleQuiz) } : undefined,
      target: { atLeast: 10, ofRatio: true },
    },
    { name: 'Requests in a round', value: requests, unit: 'requests' },
  ];
};
