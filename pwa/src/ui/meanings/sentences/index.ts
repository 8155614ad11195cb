import { translated } from "../../../lib/language";
import type french from "./fr";

export const say = translated<typeof french>(import.meta.glob("./??.ts", { eager: true, import: "default" }));
