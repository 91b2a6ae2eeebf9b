# yaml-language-server: $schema=../schema/notices.schema.json

notices:
  - id: sessionResumed
    text: "[this session was resumed: /tmp ($TMPDIR) has started empty, and the servers and background jobs of its earlier turns are gone]"
  - id: processesLost
    text: "[the distro or the connection to it stopped: the servers and background jobs of earlier calls are gone. /tmp ($TMPDIR) is kept]"
  - id: nestedSandboxEnded
    text: "[the sandbox now protects a repository or a secret, which a nested sandbox could undo, so these processes of one were ended: {processes}]"
