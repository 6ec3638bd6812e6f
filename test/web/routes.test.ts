import { expect, test } from 'vitest';
import { fetchResource } from '../../src/web/routes.ts';
import { testHub } from '../support/test-hub.ts';

test('a request with no path, such as GET *, finds nothing', () => {
  expect(fetchResource(testHub().hub, () => undefined, [])).toBeNull();
});
