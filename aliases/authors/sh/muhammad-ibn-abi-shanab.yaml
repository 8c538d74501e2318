id: muhammad-ibn-abi-shanab
name:
  ar: محمد بن أبي شنب
  en: Muhammad ibn Abi Shanab
  translit: Muḥammad ibn Abī Shanab
born: 1286
died: 1347
prominence: 2
fields:
  - philologist
regions:
  - maghrib
aliases:
  known-as:
    - ابن أبي شنب
  full:
    - محمد بن العربي بن محمد
sources:
  - work: kahhala
    at: 10/289
    for:
      - name
      - born
      - died
review:
  status: model-labelled
