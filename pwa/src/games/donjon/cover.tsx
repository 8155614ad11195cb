import type { Cover } from "../../contracts/catalogue";
import { Stroke } from "../../ui/pen";

function Art() {
  return (
    <>
      <Stroke
        d="M6 4v72M42 3v74M78 4v72M114 3v74M5 4h110M5 40h110M5 76h110"
        width={1.2}
        class="cover-ruling"
        delay={null}
      />
      <Stroke
        d="M53 77V65H36Q17 65 17 46V35C2 26 10 7 24 7s22 19 7 28v11q0 5 5 5h17V30q0-15 15-15h10M67 77V32q0-3 3-3h8"
        width={2.5}
      />
      <Stroke d="M89 77V48c-14-8-7-28 7-28s21 20 7 28v29" width={2.5} delay={250} />
      <Stroke d="M19 14h10l4 6-9 10-9-10zm-4 6h18" width={2.2} class="seat-0" delay={500} />
      <Stroke
        d="M88 42q-1-8 1-11l-1-5 5 3q3-1 6 0l5-3-1 5q2 3 1 11l-4-2-4 2-4-2zm5-7.5h.1m5.8 0h.1"
        width={2.2}
        class="seat-1"
        delay={700}
      />
      <Stroke
        d="M60 75v-2m0-6v-2m-1-7h-2m-6 0h-2m-6 0h-2m-6 0-2-.5m-6-4-1-2m-2-6v-2m0-5v-2"
        width={2.5}
        class="seat-4"
        delay={900}
      />
    </>
  );
}

export default { Art, minutes: 7, age: 7, hasBestScore: true } satisfies Cover;
