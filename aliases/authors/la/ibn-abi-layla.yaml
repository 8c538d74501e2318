id: ibn-abi-layla
name:
  ar: ابن أبي ليلى
  en: Ibn Abi Layla
  translit: Ibn Abī Laylá
died: 148
prominence: 3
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
