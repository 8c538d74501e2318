id: ibn-masarra
name:
  ar: ابن مسرة
  en: Ibn Masarra
  translit: Ibn Masarrah
born: 269
died: 319
prominence: 2
fields:
  - philosopher
  - sufi
regions:
  - andalus
aliases:
  full:
    - محمد بن عبد الله بن مسرة
  kunya:
    - أبو عبد الله
  nisba:
    - الجبلي
ids:
  tdv: ibn-meserre
sources:
  - work: kahhala
    at: 10/248
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-meserre
    for:
      - name
      - died
review:
  status: model-labelled
