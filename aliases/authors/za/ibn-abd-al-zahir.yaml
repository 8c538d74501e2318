id: ibn-abd-al-zahir
name:
  ar: ابن عبد الظاهر
  en: Ibn Abd al-Zahir
born: 620
died: 692
prominence: 2
regions:
  - egypt
aliases:
  full:
    - عبد الله بن عبد الظاهر بن نشوان
  laqab:
    - محيي الدين
ids:
  openiti: 0692IbnCabdZahir
  tdv: ibn-abduzzahir
sources:
  - work: kahhala
    at: 6/74
    for:
      - name
      - aliases
      - born
      - died
  - work: hadiyya
    at: 1/463
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-abduzzahir
    for:
      - name
      - died
review:
  status: model-labelled
