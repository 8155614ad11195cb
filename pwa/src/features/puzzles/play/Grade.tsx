import { GRADES } from "../days";
import { say } from "../sentences";

export const stars = (grade: number) => GRADES.map((each) => (each <= grade ? "★" : "☆")).join("");

export function Grade({ grade }: { grade: number }) {
  return (
    <span class="puzzle-grade">
      <span aria-hidden="true">{stars(grade)}</span> {say.grades[grade - 1]}
    </span>
  );
}
