import { createClarificationServer, postgresStore } from 'clarification-ui/server';
import pg from 'pg';
import { currentUser } from './sign-in';

export const server = createClarificationServer({
  store: await postgresStore(new pg.Pool({ connectionString: process.env.DATABASE_URL })),
  identify: currentUser,
  heartbeatMs: 200,
});
