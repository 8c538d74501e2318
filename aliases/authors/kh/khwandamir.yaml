id: khwandamir
name:
  ar: خواندمير
  en: Khwandamir
  translit: Khwāndamīr
died: about 942
prominence: 3
fields:
  - historian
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
sources:
  - work: hadiyya
    at: 2/235
    says:
      died: 942
  - work: tdv
    at: handmir
    for:
      - name
review:
  status: model-labelled
