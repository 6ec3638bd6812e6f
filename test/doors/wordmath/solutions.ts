import { searchSolutions } from '../../../doors/wordmath/solver.ts';
import { finish } from '../../../src/sdk/index.ts';

export const solutions = (puzzle) => finish(searchSolutions(puzzle));
