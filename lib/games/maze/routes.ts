import { DIRECTIONS, type Direction, findWay, neighbour } from './board';
import type { MazeState, WalkMove } from './rules';

/** Only arriving opens a question, so a token that stopped while passing steps off and back. */
function wayBackOnto({ board, position }: MazeState): Direction[] {
  for (const direction of DIRECTIONS) {
    const beside = neighbour(board, position, direction);
    if (beside !== null) return [direction, ...findWay(board, beside, [position])];
  }
  return [];
}

/** The moves that lead to the nearest of some cells, passing by any other object on the way. */
export function routeTo(state: MazeState, cells: readonly number[]): WalkMove[] {
  const { board, position } = state;
  const way = cells.includes(position) ? wayBackOnto(state) : findWay(board, position, cells);
  return way.map((direction, index) => ({
    type: 'walk',
    direction,
    ...(index < way.length - 1 && { passing: true }),
  }));
}

/** A bonus prize comes first, so that its fact returns when it is due. */
export function routeToNearestObject(state: MazeState): WalkMove[] {
  if (state.bonus !== undefined) return routeTo(state, [state.bonus]);
  const unsolved = state.objects.filter((object) => !object.solved);
  return routeTo(
    state,
    unsolved.map((object) => object.cell),
  );
}
