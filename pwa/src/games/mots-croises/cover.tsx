import type { Cover } from "../../contracts/catalogue";
import { Stroke } from "../../ui/pen";
import type { cover } from "./sentences/fr";

function Art({ say }: { say: typeof cover }) {
  return (
    <g font-size={22}>
      <Stroke d="M10 28h100v25H10zM35 3h25v75H35zM85 28v25" width={1.5} class="cover-ruling" delay={null} />
      {Array.from(say.across, (letter, index) => (
        <text class="seat-0" x={22.5 + index * 25} y={40}>
          {letter}
        </text>
      ))}
      <text class="seat-1" x={47.5} y={15}>
        {say.above}
      </text>
      <text class="seat-1" x={47.5} y={65}>
        {say.below}
      </text>
    </g>
  );
}

export default { Art, minutes: 15, age: 8, hasBestScore: true } satisfies Cover<typeof cover>;
