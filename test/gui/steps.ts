import type { Call, Result, Step } from '../bed/model.ts'

export const read = (file_path: string): Call => ['read', { file_path }]

export const skillText = (name: string) => `---\nname: ${name}\ndescription: About ${name}\n---\nUse the files of ${name}.\n`

/** A call on the folder that the latest loaded skill named. */
export const inSkillFolder =
  (call: (folder: string) => Call): Step =>
  (results: Result[]) =>
    call(results.flatMap(({ text }) => /Base directory for this skill: (.*)/.exec(text)?.[1] ?? []).at(-1)!)
