id: asad-rustum
name:
  ar: أسد رستم
  en: Asad Rustum
  translit: Asad Rustum
died: 1385
prominence: 2
fields:
  - historian
regions:
  - syria
ids:
  openiti: 1385AsadRustam
sources:
  - work: openiti
    at: 1385AsadRustam
    for:
      - name
      - died
review:
  status: model-labelled
