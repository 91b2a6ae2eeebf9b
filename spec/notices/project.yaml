# yaml-language-server: $schema=../schema/notices.schema.json

notices:
  - id: projectSaid
    text: "[while the environment of {folder} was loaded:\n{text}]"
  - id: projectEnded
    text: "[the environment of {folder} could not be loaded, so commands run without it until one of its files changes:\n{text}]"
  - id: projectTimedOut
    text: "[the environment of {folder} did not load within {ms} ms (the key loginTimeoutMs), so commands run without it until one of its files changes]"
  - id: projectFailed
    text: "[this command ran without the environment of {folder}, which is only ever loaded inside a sandbox: {detail}]"
  - id: environmentWithheld
    text: "[calls outside the sandbox do not get these from the user's or the project's environment, since a sandboxed command could have chosen what they run: {names}. Set what you need in the command itself]"
  - id: secretVariablesWithheld
    text: "[the user's terminal has {names}, which commands do not get, since the name suggests a secret. If this command needs it, ask the user to run `/posix allow {name}`]"
