import pg from 'pg';

export const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });

export const identify = () => ({ id: 'ana', groups: ['finance'] });

/** It keeps every call, so that a second one would show. */
export async function pay(order: string, cents: number, idempotencyKey: string) {
  await pool.query('INSERT INTO payments VALUES ($1, $2, $3)', [order, cents, idempotencyKey]);
}
