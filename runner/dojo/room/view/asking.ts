import { useEffect, useState } from 'preact/hooks';
import { ask } from '../../../pages/ask';
import type { RetroData } from '../../retro/retro-data';
import type { LiveData, Now } from '../live-data';

const UNREACHABLE =
  'The room does not answer. Start it again with the same --out, and this page goes on by itself.';
const POLL_MS = 400;
/** The retrospective's part takes at most this share of the time, however long the evening. */
const RETRO_SHARE = 0.1;

export const askRoom = <Answer>(path: string, body?: object): Promise<Answer> =>
  ask(path, UNREACHABLE, body);

/** Calls `work` again and again, after the pause that it gives. Returns how to stop. */
function repeat(work: () => Promise<number>): () => void {
  let isStopped = false;
  const turn = (): void => void (isStopped || work().then((ms) => setTimeout(turn, ms)));
  turn();
  return () => void (isStopped = true);
}

export function useLive(first: LiveData): { now: Now; retro: RetroData; lost?: string } {
  const [now, setNow] = useState(first.now);
  const [retro, setRetro] = useState(first.retro);
  const [lost, setLost] = useState<string>();
  useEffect(() => {
    let [latest, drawn] = [first.now.version, first.now.version];
    const stopTiles = repeat(async () => {
      await askRoom<Now>('now').then(
        (news) => ((latest = news.version), setNow(news), setLost(undefined)),
        (error: Error) => setLost(error.message),
      );
      return POLL_MS;
    });
    const stopRetro = repeat(async () => {
      const [version, began] = [latest, performance.now()];
      if (version === drawn) return POLL_MS;
      await askRoom<RetroData>('retro').then(
        (news) => ((drawn = version), setRetro(news)),
        () => undefined,
      );
      // After the drawing, which is part of the cost.
      await new Promise((resolve) => setTimeout(resolve));
      return Math.max(POLL_MS, (performance.now() - began) / RETRO_SHARE);
    });
    return () => (stopTiles(), stopRetro());
  }, []);
  return { now, retro, lost };
}

/** The answer for this path. It is asked for again when `version` changes, and the old one stays meanwhile. */
export function useAnswer<Answer>(
  path: string,
  version?: string,
): { answer?: Answer; problem?: string } {
  const [known, setKnown] = useState<{ path: string; answer?: Answer; problem?: string }>();
  useEffect(() => {
    let isStale = false;
    askRoom<Answer>(path).then(
      (answer) => isStale || setKnown({ path, answer }),
      (error: Error) => isStale || setKnown({ path, problem: error.message }),
    );
    return () => void (isStale = true);
  }, [path, version]);
  return known?.path === path ? known : {};
}
