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
  laqab:
    - محيي الدين
ids:
  openiti: 0692IbnCabdZahir
  tdv: ibn-abduzzahir
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
