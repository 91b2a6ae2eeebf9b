// scripts/demo
import { styleText } from 'node:util'
import { createBed } from './bed.ts'
import { DEMO, DEMO_CALLS, demoFaults } from './demo-turn.ts'

console.log('One turn of the real harness, with the packed plugin, under real bubblewrap in mode workspace-write.')
console.log('wsl.exe is a stand-in, and the model follows a script.')

const bed = await createBed()
try {
  const { results, texts } = await bed.headless(DEMO_CALLS)
  for (const [
    at,
    {
      title,
      call: [tool, args],
    },
  ] of DEMO.entries()) {
    console.log(`\n${styleText('bold', `${at + 1}. ${title}`)} ${styleText('dim', `(${results[at]?.ms} ms)`)}`)
    console.log(`   ${styleText('cyan', tool)} ${args.command ?? JSON.stringify(args)}`)
    console.log(texts[at]?.trimEnd().replace(/^/gm, '   | '))
  }
  const launches = bed.wsl.launches().length
  const faults = demoFaults(texts, bed.distro)
  if (faults.length) {
    console.error(`\nThe demo failed.\n${faults.join('\n')}`)
    process.exitCode = 1
  } else {
    console.log(`\nAll ${DEMO.length} steps gave the expected result. Starts of wsl.exe: ${launches}.`)
  }
} finally {
  await bed.dispose()
}
