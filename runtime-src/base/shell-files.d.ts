/** A shell program, imported as its text. The generator's bundles and `vitest.config.ts` load it. */
declare module '*.sh' {
  const text: string
  export default text
}
