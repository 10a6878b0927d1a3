import { server } from '../../../../clarify';

export const GET = server.fetch;
export const POST = server.fetch;
