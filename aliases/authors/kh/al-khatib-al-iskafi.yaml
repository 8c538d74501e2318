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
  - work: kahhala
    at: 10/211
    for:
      - name
      - died
  - work: hadiyya
    at: 2/64
    for:
      - name
    says:
      died: 421
  - work: tdv
    at: iskafi-hatib
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
