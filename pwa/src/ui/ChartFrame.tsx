import type { ComponentChildren } from "preact";
import "./chart-frame.css";

interface ChartFrameProps {
  /** What the chart shows, for someone who cannot see it. */
  description: string;
  /** The labels of its top, middle and bottom lines. */
  scale: readonly string[];
  /** The labels under its two ends. */
  start: string;
  end: string;
  /** In the units of `children`, which are stretched to fit. */
  width: number;
  height: number;
  children: ComponentChildren;
}

/** The lines and labels around an SVG chart. The labels are HTML, so they keep their size at any width. */
export function ChartFrame({ description, scale, start, end, width, height, children }: ChartFrameProps) {
  return (
    <div class="chart" role="img" aria-label={description}>
      <div class="chart-scale faint">
        {scale.map((label) => (
          <span>{label}</span>
        ))}
      </div>
      <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
        <path class="chart-lines" d={[0, height / 2, height].map((y) => `M0 ${y}H${width}`).join("")} />
        {children}
      </svg>
      <div class="chart-ends faint">
        <span>{start}</span>
        <span>{end}</span>
      </div>
    </div>
  );
}
