import type { HarnessFile } from '../../generated/spec/harness.ts'
import { checkDeclared, checkKnown } from './check.ts'
import type { Cursor } from './cursor.ts'

const SHAPES: Record<string, [pattern: RegExp, shape: string]> = {
  member: [/^\w+\.\w+$/, 'service.name'],
  field: [/^\w+\.\S+$/, 'object.name'],
  export: [/^[\w/-]+#\w+$/, 'package#name'],
}

/** Checks what the schema of spec/harness/ cannot express. Two areas may list one name, each for its own reason. */
export function checkHarness(files: Cursor<HarnessFile>[]): void {
  const ids = files.flatMap((file) => file.get('versions').children()).map((version) => version.get('id'))
  const known = checkDeclared('harness version', ids, files)
  for (const use of files.flatMap((file) => file.get('uses').children())) {
    checkKnown('harness version', use.get('in').children(), known)
    const [pattern, shape] = SHAPES[use.get('kind').value ?? ''] ?? []
    for (const name of use.get('names').children()) {
      if (name.value !== undefined && pattern?.test(name.value) === false) name.report(`"${name.value}" must have the form ${shape}`)
    }
  }
}
