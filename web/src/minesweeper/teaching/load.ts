import { loadStyle } from "../../engine/files.ts";
import type { Session } from "../session.ts";
import type { Teacher } from "./teacher.ts";

export async function loadTeacher(session: Session): Promise<Teacher> {
  const [{ Teacher }] = await Promise.all([import("./teacher.ts"), loadStyle(FILES.teachingStyle)]);
  return new Teacher(session);
}
