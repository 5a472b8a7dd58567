import { assetAddress } from "../../engine/files.ts";
import type { Session } from "../session.ts";
import type { Teacher } from "./teacher.ts";

function loadStyle(): Promise<unknown> {
  const link = document.createElement("link");
  return new Promise((onload, onerror) => {
    const href = assetAddress(FILES.teachingStyle);
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

export async function loadTeacher(session: Session): Promise<Teacher> {
  const [{ Teacher }] = await Promise.all([import("./teacher.ts"), loadStyle()]);
  return new Teacher(session);
}
