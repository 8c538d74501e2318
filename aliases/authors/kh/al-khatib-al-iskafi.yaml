id: al-khatib-al-iskafi
name:
  ar: الخطيب الإسكافي
  en: al-Khatib al-Iskafi
died: 420
prominence: 2
aliases:
  full:
    - محمد بن عبد الله
  kunya:
    - أبو عبد الله
  nisba:
    - الإسكافي
    - الأصبهاني
ids:
  shamela: 1197
  openiti: 0420IbnCabdAllahKhatibIskafi
  wikidata: Q28715082
  lc: no93012404
  tdv: iskafi-hatib
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
