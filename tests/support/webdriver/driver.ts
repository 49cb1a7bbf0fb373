import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';

/**
 * What the walk needs of a browser that Playwright cannot drive. A script is an expression. It runs
 * in the tool's frame where the tab has one, and otherwise in the tab's own page.
 */
export interface Driver {
  goto(url: string): Promise<void>;
  /** Gives the script's value, which must be a string. */
  read(script: string): Promise<string>;
  /** Clicks, with the mouse, the element that the script gives. */
  click(script: string): Promise<void>;
  type(text: string): Promise<void>;
  tabs(): Promise<string[]>;
  currentTab(): Promise<string>;
  switchTo(tab: string): Promise<void>;
  photograph(path: string): Promise<void>;
  /** Breaches of a content security policy in any page so far, and in Firefox uncaught errors. */
  problems(): string[];
  quit(): Promise<void>;
}

export const TOOL_FRAME = `document.querySelector('iframe[name=tool]')`;

export interface Program {
  output(): string;
  /** Waits until it has printed a match, and gives the first group. */
  printed(pattern: RegExp): Promise<string>;
  stop(): Promise<void>;
}

/** In a process group of its own, so that stopping it leaves none of a browser's many processes. */
export function startProgram(command: string, args: string[], env?: SpawnOptions['env']): Program {
  const child: ChildProcess = spawn(command, args, {
    env: { ...process.env, ...env },
    detached: true,
  });
  let output = '';
  for (const stream of [child.stdout!, child.stderr!]) {
    stream.on('data', (chunk: Buffer) => {
      output += chunk.toString();
      child.emit('printed');
    });
  }
  const ended = once(child, 'exit');
  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;
  const kill = (): unknown => isRunning() && process.kill(-child.pid!);
  process.once('exit', kill);
  return {
    output: () => output,
    async printed(pattern) {
      while (!pattern.test(output)) {
        if (!isRunning()) throw new Error(`${command} stopped:\n${output}`);
        await Promise.race([once(child, 'printed'), ended]);
      }
      return pattern.exec(output)![1]!;
    },
    async stop() {
      process.off('exit', kill);
      kill();
      await ended;
    },
  };
}
