id: dara-shikuh
name:
  ar: دارا شكوه
  en: Dara Shikuh
  translit: Dārā Shikūh
born: 1024
died: 1069
prominence: 3
fields:
  - sufi
regions:
  - south-asia
ids:
  viaf: "27879596"
  tdv: dara-sukuh
sources:
  - work: idah
    at: 1/402
    for:
      - name
    says:
      died: 1070
  - work: tdv
    at: dara-sukuh
    for:
      - name
      - died
review:
  status: model-labelled
