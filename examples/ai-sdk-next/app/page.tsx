import { connection } from 'next/server';
import { suggestions } from '../lib/model';
import { StoredChat } from './stored-chat';

export default async function Page() {
  // The model is a setting of the running server, not of the build.
  await connection();
  return (
    <main>
      <StoredChat suggestions={suggestions} />
    </main>
  );
}
