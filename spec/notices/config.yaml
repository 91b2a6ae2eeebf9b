# yaml-language-server: $schema=../schema/notices.schema.json

notices:
  - id: unknownKey
    text: Row "{row}" has no key "{key}", so it is ignored. The nearest key is "{nearest}".
  - id: rowTakesNoKeys
    text: Row "{row}" takes no keys, so "{key}" is ignored.
