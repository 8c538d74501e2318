id: khwandamir
name:
  ar: خواندمير
  en: Khwandamir
  translit: Khwāndamīr
died: about 942
prominence: 3
regions:
  - khurasan
  - south-asia
aliases:
  laqab:
    - غياث الدين
  exonym:
    - Khondemir
ids:
  viaf: "45109504"
  tdv: handmir
review:
  status: model-labelled
