import type { VNode } from 'preact';
import { Message } from '../pages/code';
import type { Ranking } from './ranking';
import { rankingNote, rankingRows } from './wording';

export function RankingView({ ranking }: { ranking: Ranking }): VNode {
  const [headings, ...rows] = rankingRows(ranking);
  const stopped = ranking.bots.flatMap(({ label, fault }) => (fault ? [{ label, fault }] : []));
  return (
    <div class="card scrolls">
      <p>{rankingNote(ranking)}</p>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {stopped.map(({ label, fault }) => (
        <div>
          <h3>{label}</h3>
          <Message text={fault} />
        </div>
      ))}
    </div>
  );
}
