id: ibn-abi-layla
name:
  ar: ابن أبي ليلى
  en: Ibn Abi Layla
  translit: Ibn Abī Laylá
died: 148
prominence: 3
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - محمد بن عبد الرحمن بن أبي ليلى
  nisba:
    - الكوفي
ids:
  tdv: ibn-ebu-leyla-muhammed-b-abdurrahman
sources:
  - work: kahhala
    at: 10/150
    for:
      - name
      - died
  - work: taqrib
    at: "6081"
    for:
      - name
      - died
  - work: tdv
    at: ibn-ebu-leyla-muhammed-b-abdurrahman
    for:
      - name
      - died
review:
  status: model-labelled
