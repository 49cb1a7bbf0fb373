/** In daily practice the day's goal ends play, so only the placement is meant to be finished. */
export function isLeftUnfinished(
  activityKind: string,
  { game, finished }: { game: string; finished: boolean },
): boolean {
  return !finished && (activityKind !== 'daily' || game === 'placement');
}
