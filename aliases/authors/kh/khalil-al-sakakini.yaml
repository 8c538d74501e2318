id: khalil-al-sakakini
name:
  ar: خليل السكاكيني
  en: Khalil al-Sakakini
  translit: Khalīl al-Sakākīnī
born: 1295
died: 1372
prominence: 2
fields:
  - litterateur
regions:
  - palestine
aliases:
  full:
    - خليل بن قسطندي
ids:
  openiti: 1372KhalilSakakini
sources:
  - work: kahhala
    at: 4/125
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1372KhalilSakakini
    for:
      - name
      - died
review:
  status: model-labelled
