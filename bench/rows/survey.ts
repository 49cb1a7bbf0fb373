import type { Row } from '../bench';
import type { Class } from '../classes';
import { timeCommands } from '../survey/commands';
import { timeRequests, type Timings } from '../survey/requests';

async function timeAll(played: Class, setSize: number): Promise<Timings> {
  return { ...(await timeCommands(played, setSize)), ...(await timeRequests(played, setSize)) };
}

/** Every other page, route and command, slowest first. It ends by erasing both classes. */
export const survey: Row = async (bench) => {
  const small = await timeAll(await bench.smallClass(), 20);
  const large = await timeAll(await bench.longClass(), 5000);
  return Object.entries(large)
    .sort(([, one], [, other]) => other - one)
    .map(([name, value]) => ({
      name,
      value,
      unit: 'ms',
      versus: { name: 'small', value: small[name] ?? Number.NaN },
    }));
};
