id: dara-shikuh
name:
  ar: دارا شكوه
  en: Dara Shikuh
  translit: Dārā Shikūh
born: 1024
died: 1069
prominence: 3
regions:
  - south-asia
ids:
  viaf: "27879596"
  tdv: dara-sukuh
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
