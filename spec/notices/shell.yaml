# yaml-language-server: $schema=../schema/notices.schema.json

notices:
  - id: shellRestarted
    text: >-
      [This is a fresh shell, started in {cwd}, because {reason}. The old one's variables, functions, aliases, options,
      history and processes are gone.]
  - id: shellLostToTimeout
    text: the last command timed out
  - id: shellLostToAbort
    text: the last command was aborted
  - id: shellLostToExit
    text: the shell ended with status {status}
  - id: shellLostToTransport
    text: the connection to the shell was lost ({detail})
  - id: shellStartSilent
    text: it gave no answer in {ms} ms.
  - id: shellNoOutput
    text: (no output)
  - id: shellExited
    text: "[The shell itself ended, as it does on exit, exec, or an error under set -e or set -u. The next call gets a fresh one.]"
  - id: shellTimedOut
    text: "[timed out after {timeoutMs}ms; the shell and all its processes were ended]"
  - id: shellAborted
    text: "[aborted; the shell and all its processes were ended]"
  - id: shellSkipped
    text: "[aborted before the command started]"
  - id: shellTruncated
    text: "[{stream} truncated: showing the last {shownBytes} of {totalBytes} bytes; {whereabouts}]"
  - id: shellSpillWhole
    text: "full output: {path}"
  - id: shellSpillCut
    text: "a spill file holds no more than the first {bytes} bytes: {path}"
  - id: shellSpillFailed
    text: "the full output could not be saved: {detail}"
  - id: shellSpillStalled
    text: the spill file stopped taking data
  - id: shellHasNul
    text: >-
      [{stream} has NUL bytes, so it is not plain text and may be garbled above. Pipe it through iconv -f UTF-16LE -t UTF-8 if it
      is UTF-16, through tr '\0' '\n' if it is a list, or through od -c if it is binary.]
  - id: shellNotUtf8
    text: >-
      [Some of {stream} is not UTF-8. If it looks garbled, pipe it through iconv -f ENCODING -t UTF-8 (such as GBK, CP1252 or
      UTF-16LE), or through od -c if it is binary.]
