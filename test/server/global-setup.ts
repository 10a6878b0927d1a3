import type { TestProject } from 'vitest/node';
import { startPostgres } from '../support/postgres.js';

export default async function setUp(project: TestProject) {
  const postgres = await startPostgres();
  project.provide('postgresUrl', postgres.url);
  return () => postgres.stop();
}
