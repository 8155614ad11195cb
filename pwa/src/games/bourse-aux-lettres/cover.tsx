import type { Cover } from "../../contracts/catalogue";
import { ring, Stroke } from "../../ui/pen";
import type { cover } from "./sentences/fr";

function Art({ say }: { say: typeof cover }) {
  return (
    <g font-size={24}>
      {Array.from(say.word, (letter, index) => (
        <g class="seat-0" transform={`translate(${20 + index * 30} 54) rotate(${index * 7 - 7})`}>
          <Stroke d="M-12-15h24v30h-24z" width={2} delay={null} />
          <text>{letter}</text>
        </g>
      ))}
      <g class="seat-4">
        <Stroke d={ring([98, 20], 15)} width={2.5} delay={null} />
        <text x={98} y={20} font-size={17}>
          10
        </text>
      </g>
      <Stroke d="M30 30Q45 10 74 16m-7-6 7 6-8 4" width={2} class="seat-1" delay={null} />
    </g>
  );
}

export default { Art, minutes: 10, minutesPerExtraPlayer: 8, age: 9, hasBestScore: true } satisfies Cover<
  typeof cover
>;
